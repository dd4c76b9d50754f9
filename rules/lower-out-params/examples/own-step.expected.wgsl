// A function and its outputs keep their names, also where builtins have them.
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

struct step_Result {
  result: i32,
  distance: i32,
}

fn step(x: i32) -> step_Result {
  var distance: i32;
  distance = abs(x);
  return step_Result(x + 1, distance);
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var far: i32;
  let step_result = step(v[i]);
  far = step_result.distance;
  let next = step_result.result;
  v[i] = next * far;
}
