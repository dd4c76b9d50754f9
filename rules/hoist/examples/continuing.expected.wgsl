// fires: hoist.step-into-continuing, hoist.read-target-first, hoist.flatten-else-if
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;
var<private> seed = 1;

fn next() -> i32 {
  seed = seed * 5 % 1009;
  return seed;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  {
    var k = 0;
    loop {
      if !(k < 900) {
        break;
      }
      if k % 2 == 1 { continue; }
      let old_seed = seed;
      let next_result = next();
      seed = old_seed + next_result;
      continuing {
        let next_result_1 = next();
        k += next_result_1;
      }
    }
  }
  var undecided = false;
  if v[i] < 10 {
    v[i] = 0;
  } else {
    undecided = true;
  }
  if undecided {
    undecided = false;
    let next_result_2 = next();
    if next_result_2 < 100 {
      v[i] = 1;
    } else {
      undecided = true;
    }
  }
  if undecided {
    undecided = false;
    let next_result_3 = next();
    if next_result_3 < 300 {
      v[i] = 2;
    } else {
      undecided = true;
    }
  }
  if undecided {
    let next_result_4 = next();
    if next_result_4 < 600 {
      v[i] = 3;
    }
  }
}
