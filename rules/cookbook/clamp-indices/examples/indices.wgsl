struct Data { table: array<i32, 4>, v: array<i32> }
@group(0) @binding(0) var<storage, read_write> data: Data;

@compute @workgroup_size(1)
fn main() {
    let i = data.v[0];
    data.v[i] = data.table[i];
}
