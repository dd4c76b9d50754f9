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
    int earlier = seed;
    int value = next();
    int sum = earlier + value;
    bool holds = n % 2 == 1;
    if (holds) {
        int value_1 = next();
        holds = value_1 > 20;
    }
    if (holds) sum += 100;
    int low = sum % 7;
    int value_2 = next();
    int high = low + value_2;
    int value_3 = atomicAdd(data.v[512], 1);
    int value_4 = n;
    n++;
    data.v[value_4] = high + 0 * value_3;
}
