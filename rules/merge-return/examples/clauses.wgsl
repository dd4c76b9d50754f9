// fires: merge-return.rest-into-else, merge-return.tidy-else, merge-return.one-trip-for-depth
fn grade(x: f32) -> f32 {
  if x < 0.0 { return 0.0; }
  if x > 1.0 { return 1.0; }
  return x * x;
}

fn bump(count: ptr<function, i32>) {
  if *count > 9 { return; }
  *count += 1;
}

fn halvings(a: u32) -> u32 {
  if a == 0 { return 0; }
  let b = a / 2;
  if b == 0 { return 1; }
  let c = b / 2;
  if c == 0 { return 2; }
  let d = c / 2;
  if d == 0 { return 3; }
  let e = d / 2;
  if e == 0 { return 4; }
  let f = e / 2;
  return 5 + f;
}
