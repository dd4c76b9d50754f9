// fires: inline.stricter-filter
diagnostic(off, derivative_uniformity);

fn edge(x: f32) -> f32 { return dpdx(x); }

fn twice(x: f32) -> f32 { return x + x; }

@fragment @diagnostic(error, derivative_uniformity)
fn main(@location(0) x: f32) -> @location(0) vec4f {
  var r = 0.0;
  if x > 0.0 {
    r = edge(x) + twice(x);
  }
  return vec4f(r);
}
