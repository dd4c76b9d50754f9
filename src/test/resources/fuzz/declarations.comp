#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1, local_size_y_id = 2) in;
layout(constant_id = 0) const int N = 3;
layout(buffer_reference) buffer Link;
layout(buffer_reference, std430) buffer Link { Link next; int value; };
layout(push_constant) uniform Push { Link head; layout(offset = 16) mat2x3 m; } push;
layout(binding = 0) coherent buffer Data { int data[]; };
layout(binding = 1) uniform sampler2D maps[2];
layout(binding = 2, r32ui) uniform uimage2D counts;
shared uint total;
struct Pair { float a[2], b; ivec2 c; } global;
const Pair START = { { 1.0, 2e-1f }, .5, ivec2(0x7F, 010) };
float[2] both(const in Pair, inout float x);
float[2] both(const in Pair p, inout float x) { x *= p.b; return float[](x, p.a[1]); }
vec4 fetch(sampler2D map, highp vec2 at) { return textureLod(map, at, 0.0); }
void main() {
    precise float x = 1.0, y[] = both(START, x);
    int64_t wide = 1L << 40;
    [[unroll]] for (int i = 0; bool more = i < y.length(); i++, x--) {
        switch (i) { case 0: case 1 > 0 ? 1 : 2: continue; default: break; }
    }
    do { atomicAdd(total, imageAtomicMax(counts, ivec2(0), 1u)); barrier(); } while (false ^^ x < 0.0);
    data[data.length() - 1] = push.head.next.value + int(fetch(maps[1], push.m[1].zy).wzyx.x) + int(wide % 3);
}
