#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.h"
#include <common.h>
#define JOIN(a, b) a##b
#define CALL(f, x) f(x)
#define NOTHING
#define LONG(x) \
    (x * float(__LINE__)) /* a comment
    over two lines */ + 1.0
#define LEAVE(x) if (x > 1.0) { return x; }
#undef ABSENT
#pragma optimize(off)
layout(location = 0) out vec4 color;
float JOIN(sha, de)(float x, out float y) {
    y = LONG(x) NOTHING;
    LEAVE(y)
    return TWICE(halved(x));
}
#line 40 2
void main() {
    float y;
    color = vec4(shade(CALL(halved, 3.0), y), pow(y, 2.0), __VERSION__, __FILE__);
}
