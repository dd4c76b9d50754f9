// fires: inline-once.only-call
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn twice(n: i32) -> i32 { return n + n; }

@compute @workgroup_size(1)
fn main() {
  v[0] = min(twice(v[1]), 99) + twice(v[2]);
}
