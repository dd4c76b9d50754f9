// fires: lower-out-params.has-an-out-parameter, lower-out-params.split, lower-out-params.dissolve-shim
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

struct pop_Result {
    bool result;
    int n;
    int digit;
};

pop_Result pop(int n) {
    int digit;
    digit = n % 10;
    n /= 10;
    return pop_Result(n > 0, n, digit);
}

mediump int halve(int n) {
    mediump int h;
    h = n / 2;
    return h;
}

// An inout parameter alone is left as it is.
void bump(inout int n) {
    n++;
}

void main() {
    int n = data.v[gl_LocalInvocationIndex];
    ivec2 parts;
    pop_Result pop_result = pop(n);
    n = pop_result.n;
    parts.x = pop_result.digit;
    if (pop_result.result) {
        parts.y = halve(n);
        bump(parts.y);
        data.v[gl_LocalInvocationIndex] = parts.x + parts.y;
    }
}
