// fires: inline.copy-converted
@group(0) @binding(0) var<storage, read_write> v: array<u32, 1024>;

const steps = array(1, 4000000000);

fn pick(values: array<u32, 2>, i: u32) -> u32 { return values[i & 1]; }

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  v[i] = pick(steps, i);
}
