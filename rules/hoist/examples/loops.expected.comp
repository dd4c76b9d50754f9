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
        int next_result = next();
        if (!(next_result % 3 != 0)) {
            break;
        }
        sum++;
    }
    {
        int k = 0;
        int next_result_1 = next();
        int last = 1 + next_result_1;
        bool again = false;
        for (;;) {
            if (again) {
                int next_result_2 = next();
                k += next_result_2;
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
        int next_result_3 = next();
        if (!(next_result_3 < 500)) {
            break;
        }
    } while (true);
    if (sum < 5) {
        sum = 5;
    } else {
        int next_result_4 = next();
        if (next_result_4 > 100) {
            sum = -sum;
        }
    }
    data.v[gl_LocalInvocationIndex] = sum;
}
