// fires: merge-return.break-again, merge-return.guard-what-follows, merge-return.record-and-raise, merge-return.record
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int factor(int n) {
    bool returned = false;
    int result;
    for (int a = 2; a < 10; a++) {
        int b = a;
        while (b < 50) {
            if (a * b == n) {
                result = a;
                returned = true;
                break; // the smaller one
            }
            b++;
        }
        if (returned) {
            break;
        }
    }
    if (!returned) {
        // A prime, or too large.
        result = n;
    }
    return result;
}

void main() {
    data.v[gl_LocalInvocationIndex] = factor(data.v[gl_LocalInvocationIndex]);
}
