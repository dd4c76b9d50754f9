struct Data { table: array<i32, 4>, v: array<i32> }
@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
    let i = data.v[0];
    data.v[min(u32(i), arrayLength(&data.v) - 1)] = data.table[clamp(i, 0i, 3i)];
}
