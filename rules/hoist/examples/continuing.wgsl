// fires: hoist.step-into-continuing, hoist.read-target-first, hoist.flatten-else-if
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;
var<private> seed = 1;

fn next() -> i32 {
  seed = seed * 5 % 1009;
  return seed;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  for (var k = 0; k < 900; k += next()) {
    if k % 2 == 1 { continue; }
    seed += next();
  }
  if v[i] < 10 {
    v[i] = 0;
  } else if next() < 100 {
    v[i] = 1;
  } else if next() < 300 {
    v[i] = 2;
  } else if next() < 600 {
    v[i] = 3;
  }
}
