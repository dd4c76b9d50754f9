// fires: inline.initializers-into-main, inline.copy-outputs
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

void order(inout int low, inout int high);

int own() {
    return data.v[gl_LocalInvocationIndex];
}

int first = own();
const int LIMIT = 50;
int second = first * 3 % LIMIT;

void main() {
    ivec2 pair = ivec2(first, second);
    order(pair.x, pair.y);
    data.v[gl_LocalInvocationIndex + 64u] = pair.x * 100 + pair.y;
}

int swaps = 0;

void order(inout int low, inout int high) {
    int least = min(low, high);
    high = max(low, high);
    low = least;
    swaps++;
}
