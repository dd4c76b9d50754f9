// fires: isolate-aliases.initializers-into-main
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int seed = 3;

int stir(inout int n) {
    n += 10;
    return n + seed;
}

int first;

void main() {
    int n = seed;
    int stir_result = stir(n);
    seed = n;
    first = stir_result;
    data.v[0] = first + seed;
}
