enable f16;
requires pointer_composite_access;
diagnostic(off, derivative_uniformity);
alias Row = array<vec2<f32>, SIZE * 2>;
const SIZE = 2u;
const_assert SIZE > 1;
@id(3) override gain: f32 = 0x1.8p1;
struct Pair { @align(16) a: Row, @size(32) b: mat2x2f, count: atomic<u32>, rest: array<i32> }
@group(0) @binding(0) var<storage, read_write> pair: Pair;
@group(0) @binding(1) var map: texture_2d<f32>;
@group(0) @binding(2) var near: sampler;
/* a /* nested */ comment */
@must_use fn fetch(t: texture_2d<f32>, at: ptr<function, vec2f>) -> vec4f {
  at.x += gain;
  if (*at).y > 1e2 { return vec4(); } else if at[0] < 0 { discard; }
  return textureSample(t, near, *at);
}
@fragment fn main(@builtin(position) p: vec4f, @location(0) @interpolate(flat) n: i32) -> @location(0) vec4f {
  var at = p.xy;
  var i = bitcast<u32>(n >> 1u);
  loop {
    switch i { case 0, 1: { continue; } case 2, default { _ = atomicAdd(&pair.count, 1); } }
    continuing { i++; break if i >= arrayLength(&pair.rest) || !(modf(at.x).fract < 0.5); }
  }
  while i > 0 { i--; }
  return fetch(map, &at) * f32(array(1h, 2h)[i % 2]);
}
