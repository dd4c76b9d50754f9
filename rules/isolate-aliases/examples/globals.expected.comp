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
    int target;
    int raise_result = raise(target);
    level[0] = target;
    if (raise_result > 5) { // overlaps
        other++;
    }
    count(v[3]);
    int cell = words[0];
    count(cell); // overlaps
    words[0] = cell;
    meet(other);
    int cell_1;
    meet(cell_1); // overlaps
    tile = cell_1;
    v[4] = other;
}
