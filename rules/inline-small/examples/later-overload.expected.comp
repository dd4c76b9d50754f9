// Pasted below the second overload, the call must still mean the first.
// set: inline-small.max-size=5
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int store(float x) { data.v[0] = int(x) + 1; return 1; }
int store(int n) { data.v[0] = n + 2; return 2; }

void main() {
    int n = data.v[2];
    data.v[1] = store(float(n));
}
