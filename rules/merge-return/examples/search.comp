// fires: merge-return.break-again, merge-return.guard-what-follows, merge-return.record-and-raise, merge-return.record
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int factor(int n) {
    for (int a = 2; a < 10; a++) {
        int b = a;
        while (b < 50) {
            if (a * b == n) return a; // the smaller one
            b++;
        }
    }
    // A prime, or too large.
    return n;
}

void main() {
    data.v[gl_LocalInvocationIndex] = factor(data.v[gl_LocalInvocationIndex]);
}
