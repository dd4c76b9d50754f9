// Outputs go straight to their places, whatever these alias. Only an index that may change is evaluated first.
// fires: lower-out-params.paste-arguments
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

struct nibbles_Result {
    int low;
    int high;
};

nibbles_Result nibbles(int n) {
    int low;
    int high;
    low = n & 15;
    high = n >> 4;
    return nibbles_Result(low, high);
}

ivec2 corner() {
    ivec2 at;
    at = ivec2(1, 2);
    return at;
}

void main() {
    int cells[4] = int[](0, 0, 0, 0);
    int i = 1;
    float real;
    ivec3 axis = ivec3(0);
    int index = i++;
    int index_1 = i;
    nibbles_Result nibbles_result = nibbles(data.v[0] + 1);
    cells[index] = nibbles_result.low;
    cells[index_1] = nibbles_result.high;
    nibbles_Result nibbles_result_1 = nibbles(data.v[1]);
    real = nibbles_result_1.low;
    data.v[2] = nibbles_result_1.high;
    axis.zx = corner();
    data.v[3] = cells[1] + 2 * cells[2] + int(real) + axis.x;
}
