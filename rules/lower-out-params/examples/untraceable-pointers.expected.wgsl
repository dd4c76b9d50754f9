// veto: query is given to a function that we know nothing of
// veto: a call passes both one variable twice
fn cast_ray(query: ptr<function, i32>, done: ptr<function, bool>) {
  vendorTrace(query);
  *done = true;
}

fn both(a: ptr<function, i32>, b: ptr<function, i32>) {
  *a = 1;
  *b = *a + 1;
}

@compute @workgroup_size(1)
fn main() {
  var x = 0;
  var done = false;
  cast_ray(&x, &done);
  both(&x, &x);
}
