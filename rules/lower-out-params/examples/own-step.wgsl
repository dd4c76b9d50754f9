// A function and its outputs keep their names, also where builtins have them.
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn step(x: i32, distance: ptr<function, i32>) -> i32 {
  *distance = abs(x);
  return x + 1;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var far: i32;
  let next = step(v[i], &far);
  v[i] = next * far;
}
