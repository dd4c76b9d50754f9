// A variable that a call initialises takes the result itself, and a comment on a call stays above what replaces it.
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn floored(x: i32, least: i32) -> i32 {
  if x < least {
    return least;
  }
  return x;
}

fn scaled(p: vec2u, by: vec2u) -> vec2u { return p * by; }

fn store(at: u32, value: i32) {
  v[at] = value;
  v[at + 64] = -value;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  let x = v[i];
  // Not below the floor.
  let kept = floored(x, -1); // inclusive
  for (var k = 0; k < 2; k++) {
    let x = floored(x - kept, k);
    store(scaled(vec2(i), vec2(1, 2)).x, /* both signs */ x); // the answer
  }
}
