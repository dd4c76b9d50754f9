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
    int old_seed = seed;
    int next_result = next();
    int sum = old_seed + next_result;
    bool holds = n % 2 == 1;
    if (holds) {
        int next_result_1 = next();
        holds = next_result_1 > 20;
    }
    if (holds) sum += 100;
    int low = sum % 7;
    int next_result_2 = next();
    int high = low + next_result_2;
    int atomicAdd_result = atomicAdd(data.v[512], 1);
    int index = n;
    n++;
    data.v[index] = high + 0 * atomicAdd_result;
}
