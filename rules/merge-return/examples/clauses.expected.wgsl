// fires: merge-return.rest-into-else, merge-return.tidy-else, merge-return.one-trip-for-depth
fn grade(x: f32) -> f32 {
  var result: f32;
  if x < 0.0 {
    result = 0.0;
  } else if x > 1.0 {
    result = 1.0;
  } else {
    result = x * x;
  }
  return result;
}

fn bump(count: ptr<function, i32>) {
  if !(*count > 9) {
    *count += 1;
  }
}

fn halvings(a: u32) -> u32 {
  var result: u32;
  switch 0 {
    default: {
      if a == 0 {
        result = 0;
        break;
      }
      let b = a / 2;
      if b == 0 {
        result = 1;
        break;
      }
      let c = b / 2;
      if c == 0 {
        result = 2;
        break;
      }
      let d = c / 2;
      if d == 0 {
        result = 3;
        break;
      }
      let e = d / 2;
      if e == 0 {
        result = 4;
        break;
      }
      let f = e / 2;
      result = 5 + f;
      break;
    }
  }
  return result;
}
