// An array sized by a specialisation constant can be passed, but not assigned.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;
layout(constant_id = 0) const int N = 2;

void main() {
    int cells[N];
    for (int i = 0; i < N; i++) cells[i] = i;
    data.v[0] = cells[1];
}
