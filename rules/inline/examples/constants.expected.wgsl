@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  let by: i32 = 0;
  var cell = vec2(v[i] * 3i, select(v[i] / by, 0, by == 0));
  cell.x += 1;
  v[i] = cell.x + cell.y;
}
