// fires: lower-out-params.already-a-shim
// veto: only passes its calls on
fn one_lowered() -> i32 {
  return 1;
}

fn one(p: ptr<function, i32>) {
  *p = one_lowered();
}
