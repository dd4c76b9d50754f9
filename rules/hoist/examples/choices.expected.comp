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
    bool going = data.v[0] > 5;
    if (going) {
        going = more();
    }
    int x = 4;
    {
        int x_1;
        if (going) {
            bool more_result = more();
            x_1 = x + int(more_result);
        } else {
            x_1 = 0;
        }
        data.v[1] = x_1;
    }
    if (x > 3) {
        if (going) {
            more();
        }
    } else x = 0;
    if (x == 0) {
        data.v[2] = 1;
    } else {
        // Second thoughts.
        bool more_result_1 = more();
        if (more_result_1) {
            data.v[2] = 2;
        }
    }
    data.v[3] = count;
}
