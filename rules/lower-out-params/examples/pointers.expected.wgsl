// set: lower-out-params.inout=true
// fires: lower-out-params.has-any-output
@group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;

struct Span { low: i32, high: i32 }

struct split_Result {
  tens: i32,
  ones: i32,
}

fn split(n: i32) -> split_Result {
  var tens: i32;
  var ones: i32;
  tens = n / 10;
  ones = n % 10;
  return split_Result(tens, ones);
}

fn widen(span_in: Span, n: i32) -> Span {
  var span = span_in;
  span.high = max(span.high, n);
  return span;
}

fn width(span: ptr<function, Span>) -> i32 {
  return span.high - span.low;
}

@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) i: u32) {
  var span: Span;
  var ones = 0;
  let split_result = split(v[i]);
  span.low = split_result.tens;
  ones = split_result.ones;
  span = widen(span, ones);
  v[i] = width(&span);
}
