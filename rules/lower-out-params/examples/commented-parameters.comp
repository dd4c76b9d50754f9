#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

// Cuts a byte in two.
void split(int whole,    // at most 255
           out int low,  // bits 0 to 3
           out int high) // bits 4 to 7
{
    low = whole & 15;
    high = whole >> 4;
}

void main() {
    uint i = gl_GlobalInvocationID.x;
    int low, high;
    split(data.v[i], // the input
          low, high);
    data.v[i] = low * high;
}
