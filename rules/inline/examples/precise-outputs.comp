// fires: inline.copy-qualified, inline.copy-outputs
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; };

void grow(float a, precise out float x) {
    x = a * a + a;
}

void main() {
    float y;
    grow(float(v[0] % 100), y);
    v[1] = int(y);
}
