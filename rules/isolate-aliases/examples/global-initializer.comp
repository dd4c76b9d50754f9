// fires: isolate-aliases.initializers-into-main
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int seed = 3;

int stir(inout int n) {
    n += 10;
    return n + seed;
}

int first = stir(seed);

void main() {
    data.v[0] = first + seed;
}
