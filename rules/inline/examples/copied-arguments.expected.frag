// fires: inline.copy-effect, inline.copy-written, inline.copy-derivative, inline.copy-long-constant
// fires: inline.copy-converted-output, inline.copy-shared-output
#version 450
layout(location = 0) in float depth;
layout(location = 0) out vec4 colour;
layout(std430, binding = 0) buffer Data { int hits; };

void main() {
    float x = depth;
    float v = x++;
    colour.r = v + v;
    float slope = dFdx(x);
    colour.g = x > 1.0 ? slope : 0.0;
    float v_1 = x;
    v_1 *= 0.5;
    float v_2 = 1.0 / 3.0;
    colour.b = v_1 + x * (v_2 + v_2);
    int n;
    n = 1;
    n += 2;
    colour.a = n;
    int n_1;
    n_1 = 1;
    n_1 += 2;
    hits = n_1;
}
