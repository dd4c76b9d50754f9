// fires: inline.copy-converted
@group(0) @binding(0) var<storage, read_write> v: array<u32, 1024>;

const steps = array(1, 4000000000);

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  let values: array<u32, 2> = steps;
  v[i] = values[i & 1];
}
