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
    while (true) {
        int value = next();
        if (!(value % 3 != 0)) {
            break;
        }
        sum++;
    }
    {
        int k = 0;
        int value_1 = next();
        int last = 1 + value_1;
        bool again = false;
        for (;;) {
            if (again) {
                int value_2 = next();
                k += value_2;
            }
            again = true;
            if (!(k < last)) {
                break;
            }
            if (k % 2 == 1) continue;
            sum += k;
        }
    }
    do {
        sum += 2; // at least once
        int value_3 = next();
        if (!(value_3 < 500)) {
            break;
        }
    } while (true);
    if (sum < 5) {
        sum = 5;
    } else {
        int value_4 = next();
        if (value_4 > 100) {
            sum = -sum;
        }
    }
    data.v[gl_LocalInvocationIndex] = sum;
}
