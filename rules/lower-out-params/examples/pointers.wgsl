// set: lower-out-params.inout=true
// fires: lower-out-params.has-any-output
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

struct Span { low: i32, high: i32 }

fn split(n: i32, tens: ptr<function, i32>, ones: ptr<function, i32>) {
  *tens = n / 10;
  *ones = n % 10;
}

fn widen(span: ptr<function, Span>, n: i32) {
  (*span).high = max((*span).high, n);
}

fn width(span: ptr<function, Span>) -> i32 {
  return span.high - span.low;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var span: Span;
  var ones = 0;
  split(v[i], &span.low, &ones);
  widen(&span, ones);
  v[i] = width(&span);
}
