// set: remap-bindings.to=2
@group(0) @binding(1) var<uniform> tint: vec4f;
@group(1) @binding(0) var<uniform> fog: vec4f;

@fragment
fn main() -> @location(0) vec4f {
    return tint * fog;
}
