// A derivative stays under the filter that allows it.
// fires: hoist.filter-goes-around
var<private> n: f32;

fn next() -> f32 {
  n += 1.0;
  return n;
}

@fragment
fn main(@location(0) x: f32) -> @location(0) vec4f {
  var r = 0.0;
  if x > 0.0 {
    @diagnostic(off, derivative_uniformity) {
      let value = dpdx(n);
      let next_result = next();
      if value + next_result > 1.0 {
        r = 1.0;
      }
    }
    let next_result_1 = next();
    @diagnostic(off, derivative_uniformity) if next_result_1 > 2.0 {
      r += dpdy(x);
    }
  }
  return vec4f(r);
}
