// Outputs go straight to their places, whatever these alias. Only an index that may change is evaluated first.
// fires: lower-out-params.paste-arguments
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

void nibbles(int n, out int low, out int high) {
    low = n & 15;
    high = n >> 4;
}

void corner(out ivec2 at) {
    at = ivec2(1, 2);
}

void main() {
    int cells[4] = int[](0, 0, 0, 0);
    int i = 1;
    float real;
    ivec3 axis = ivec3(0);
    nibbles(data.v[0] + 1, cells[i++], cells[i]);
    nibbles(data.v[1], real, data.v[2]);
    corner(axis.zx);
    data.v[3] = cells[1] + 2 * cells[2] + int(real) + axis.x;
}
