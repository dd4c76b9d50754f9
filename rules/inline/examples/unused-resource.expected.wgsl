// A resource stays in the pipeline's layout only while some code names it.
@group(0) @binding(0) var<uniform> gain: f32;

@fragment
fn main(@location(0) colour: vec4f) -> @location(0) vec4f {
  _ = gain;
  return colour;
}
