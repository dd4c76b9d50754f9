// A choice that is declared or assigned needs no variable of its own, and an else keeps its comment.
// fires: hoist.unfold, hoist.nest-else-if
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

int count;

bool more() {
    count++;
    return count < 3;
}

void main() {
    count = 0;
    bool going = data.v[0] > 5 && more();
    int x = 4;
    {
        int x = going ? x + int(more()) : 0;
        data.v[1] = x;
    }
    if (x > 3) going && more(); else x = 0;
    if (x == 0) {
        data.v[2] = 1;
    }
    // Second thoughts.
    else if (more()) {
        data.v[2] = 2;
    }
    data.v[3] = count;
}
