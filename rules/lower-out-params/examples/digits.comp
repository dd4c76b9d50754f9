// fires: lower-out-params.has-an-out-parameter, lower-out-params.split, lower-out-params.dissolve-shim
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

bool pop(inout int n, out int digit) {
    digit = n % 10;
    n /= 10;
    return n > 0;
}

void halve(int n, out mediump int h) {
    h = n / 2;
}

// An inout parameter alone is left as it is.
void bump(inout int n) {
    n++;
}

void main() {
    int n = data.v[gl_LocalInvocationIndex];
    ivec2 parts;
    if (pop(n, parts.x)) {
        halve(n, parts.y);
        bump(parts.y);
        data.v[gl_LocalInvocationIndex] = parts.x + parts.y;
    }
}
