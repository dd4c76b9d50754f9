// A variable that a call initialises takes the result itself, and a comment on a call stays above what replaces it.
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  let x = v[i];
  // Not below the floor.
  // inclusive
  var kept: i32;
  if x < -1i {
    kept = -1i;
  } else {
    kept = x;
  }
  for (var k = 0; k < 2; k++) {
    let x_1 = x - kept;
    var x: i32 = 0;
    if x_1 < k {
      x = k;
    } else {
      x = x_1;
    }
    /* both signs */
    // the answer
    let at = (vec2(i) * vec2u(1, 2)).x;
    v[at] = x;
    v[at + 64] = -x;
  }
}
