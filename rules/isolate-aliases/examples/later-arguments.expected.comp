// An inout argument is copied in before the arguments after it are evaluated.
// fires: isolate-aliases.written-by-a-later-argument, isolate-aliases.passed-by-a-later-argument, isolate-aliases.global-before-a-later-call
#version 450
layout(binding = 0) buffer Data { int v[]; } data;

int ticks;

int tick() { return ticks++; }
int take(inout int from) { return from--; }
void add(inout int sum, int term) { sum += term; }

void main() {
    int n = data.v[0];
    int m = 0;
    ticks = 0;
    add(n, m++);
    int sum = n;
    add(sum, n++);
    n = sum;
    int sum_1 = n;
    add(sum_1, take(n));
    n = sum_1;
    int sum_2 = ticks;
    add(sum_2, tick());
    ticks = sum_2;
    data.v[1] = n + ticks;
}
