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
    Span s_1 = s;
    int edge = s.high;
    widen(s_1, edge); // overlaps
    s = s_1;
    s.high = edge;
    turn(v.xy, v.ba);
    turn(v.wzy.xy, v.st);
    ivec2 a = v.xy;
    ivec2 b = v.bg;
    turn(a, b); // overlaps
    v.xy = a;
    v.bg = b;
    split(v[0], v.y);
    int a_1;
    int b_1;
    split(a_1, b_1); // overlaps
    v[1] = a_1;
    v.y = b_1;
    int argument;
    int argument_1;
    imulExtended(3, 4, argument, argument_1); // overlaps
    v.w = argument;
    v.w = argument_1;
    data.v[0] = s.high + v.x + v.y + v.z;
}
