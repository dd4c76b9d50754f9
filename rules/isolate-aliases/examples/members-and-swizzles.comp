// Only the calls marked "overlaps" change.
// fires: isolate-aliases.every-builtin-with-outputs
#version 450
layout(binding = 0) buffer Data { int v[]; } data;

struct Span { int low; int high; };

void widen(inout Span s, inout int edge) { s.high++; edge *= 2; }
void split(out int a, out int b) { a = 1; b = 2; }
void turn(inout ivec2 a, inout ivec2 b) { a += 1; b *= 3; }
void copy(int from, out int to) { to = 7; to += from; }

void main() {
    Span s = Span(1, 2);
    ivec4 v = ivec4(1, 2, 3, 4);
    split(s.low, s.high);
    copy(s.low, s.low);
    widen(s, s.high); // overlaps
    turn(v.xy, v.ba);
    turn(v.wzy.xy, v.st);
    turn(v.xy, v.bg); // overlaps
    split(v[0], v.y);
    split(v[1], v.y); // overlaps
    imulExtended(3, 4, v.w, v.w); // overlaps
    data.v[0] = s.high + v.x + v.y + v.z;
}
