#version 450
layout(binding = 0) buffer Data { int table[4]; int v[]; } data;

void main() {
    int i = data.v[0];
    data.v[min(uint(i), uint(data.v.length() - 1))] = data.table[clamp(i, 0, 3)];
}
