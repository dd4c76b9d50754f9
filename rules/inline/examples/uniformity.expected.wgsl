// fires: inline.callee-keeps-its-returns
override mode = 2u;

fn stays(lane: u32) {
  var rounds = mode;
  for (var k = 0u; k < 4; k++) {
    if k == mode {
      rounds = lane;
      return;
    }
  }
  if rounds > 1 { workgroupBarrier(); }
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) lane: u32) {
  stays(lane);
}
