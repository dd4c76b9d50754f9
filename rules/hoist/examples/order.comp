// fires: hoist.every-call-with-an-effect, hoist.every-write, hoist.every-builtin-with-an-effect, hoist.keep-lazy, hoist.unfold
// fires: hoist.earlier-value-first, hoist.separate-write, hoist.bind, hoist.split-declaration
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int seed = 1;

int next() {
    seed = seed * 5 % 1009;
    return seed;
}

void main() {
    int n = int(gl_LocalInvocationIndex);
    // The old seed is meant, and next() runs only for odd n.
    int sum = seed + next();
    if (n % 2 == 1 && next() > 20) sum += 100;
    int low = sum % 7, high = low + next();
    data.v[n++] = high + 0 * atomicAdd(data.v[512], 1);
}
