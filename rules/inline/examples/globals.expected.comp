// fires: inline.initializers-into-main, inline.copy-outputs
#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int first;
const int LIMIT = 50;
int second;

int swaps = 0;

void main() {
    first = data.v[gl_LocalInvocationIndex];
    second = first * 3 % LIMIT;
    ivec2 pair = ivec2(first, second);
    int low = pair.x;
    int high = pair.y;
    int least = min(low, high);
    high = max(low, high);
    low = least;
    swaps++;
    pair.x = low;
    pair.y = high;
    data.v[gl_LocalInvocationIndex + 64u] = pair.x * 100 + pair.y;
}
