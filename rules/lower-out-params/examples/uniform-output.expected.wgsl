// veto: if fetch returned its outputs, the shader would fail WGSL's uniformity analysis
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

fn fetch(i: u32, rounds: ptr<function, i32>) -> i32 {
  *rounds = 4;
  return v[i];
}

struct peek_Result {
  result: i32,
  rounds: i32,
}

// Its result steers no barrier, so it is lowered.
fn peek(i: u32) -> peek_Result {
  var rounds: i32;
  rounds = 2;
  return peek_Result(v[i], rounds);
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var rounds = 0;
  var sum = fetch(i, &rounds);
  if rounds > 2 {
    workgroupBarrier();
  }
  let peek_result = peek(i);
  rounds = peek_result.rounds;
  sum += peek_result.result;
  v[i] = sum * rounds;
}
