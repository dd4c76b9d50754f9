#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

struct split_Result {
    int low;
    int high;
};

// Cuts a byte in two.
// at most 255
split_Result split(int whole) {
    // bits 0 to 3
    int low;
    // bits 4 to 7
    int high;
    low = whole & 15;
    high = whole >> 4;
    return split_Result(low, high);
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    int low, high;
    // the input
    split_Result split_result = split(data.v[i]);
    low = split_result.low;
    high = split_result.high;
    data.v[i] = low * high;
}
