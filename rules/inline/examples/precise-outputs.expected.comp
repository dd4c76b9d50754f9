// fires: inline.copy-qualified, inline.copy-outputs
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; };

void main() {
    float y;
    precise float x;
    float a = float(v[0] % 100);
    x = a * a + a;
    y = x;
    v[1] = int(y);
}
