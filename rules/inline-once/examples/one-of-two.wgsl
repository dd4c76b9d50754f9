// fires: inline-once.only-call
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn twice(n: i32) -> i32 { return n + n; }
fn capped(n: i32) -> i32 { return min(twice(n), 99); }

@compute @workgroup_size(1)
fn main() {
  v[0] = capped(v[1]) + twice(v[2]);
}
