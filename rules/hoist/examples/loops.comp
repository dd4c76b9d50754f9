// fires: hoist.out-of-initializer, hoist.out-of-condition, hoist.into-next-trip, hoist.into-end-of-body, hoist.nest-else-if
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int seed = 1;

int next() {
    seed = seed * 5 % 1009;
    return seed;
}

void main() {
    int sum = 0;
    while (next() % 3 != 0) {
        sum++;
    }
    for (int k = 0, last = 1 + next(); k < last; k += next()) {
        if (k % 2 == 1) continue;
        sum += k;
    }
    do {
        sum += 2; // at least once
    } while (next() < 500);
    if (sum < 5) {
        sum = 5;
    } else if (next() > 100) {
        sum = -sum;
    }
    data.v[gl_LocalInvocationIndex] = sum;
}
