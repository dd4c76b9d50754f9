@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn scale(x: i32, by: i32) -> i32 { return x * by; }

fn ratio(x: i32, by: i32) -> i32 { return select(x / by, 0, by == 0); }

fn grow(cell: ptr<function, vec2i>) {
  (*cell).x += 1;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var cell = vec2(scale(v[i], 3), ratio(v[i], 0));
  grow(&cell);
  v[i] = cell.x + cell.y;
}
