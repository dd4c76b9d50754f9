// fires: merge-return.one-trip-for-uniformity, merge-return.uniformity
override mode = 2u;

fn wrapped(lane: u32) -> u32 {
  var result: u32;
  var rounds = mode;
  switch 0 {
    default: {
      if mode == 0 {
        rounds = lane;
        result = rounds;
        break;
      }
      if rounds > 1 { workgroupBarrier(); }
      result = 0;
      break;
    }
  }
  return result;
}

fn stays(lane: u32) -> u32 {
  var rounds = mode;
  for (var k = 0u; k < 4; k++) {
    if k == mode {
      rounds = lane;
      return rounds;
    }
  }
  if rounds > 1 { workgroupBarrier(); }
  return 0;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  _ = wrapped(lane);
  _ = stays(lane);
}
