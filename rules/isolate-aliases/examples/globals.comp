// Only the calls marked "overlaps" change.
// fires: isolate-aliases.touches-by-name, isolate-aliases.touches-through-a-call, isolate-aliases.touches-by-publishing
#version 450
layout(binding = 0) buffer Data { int total; int v[]; };
layout(binding = 0) buffer SameData { int words[]; };

int level[2];
int other;
shared int tile;

int peek() { return level[0]; }
int raise(out int target) { target = 9; return peek(); }
int count(inout int cell) { cell++; return atomicAdd(total, 1); }
void meet(out int cell) { cell = 1; barrier(); }

void main() {
    level[0] = 1;
    raise(other);
    raise(level[1]);
    if (raise(level[0]) > 5) { // overlaps
        other++;
    }
    count(v[3]);
    count(words[0]); // overlaps
    meet(other);
    meet(tile); // overlaps
    v[4] = other;
}
