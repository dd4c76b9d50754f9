// A callee's comments come along, below those of the call.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

void main() {
    int level = data.v[0];
    // First raise it.
    // One step up.
    int raised = level + 1; // may pass the top
    /* unchecked */
    level = raised;
    // Then limit it.
    // Keeps a level in range.
    /* in steps */
    int level_1 = level + 1;
    int result;
    if (level_1 > 9) {
        /* the top */
        result = 9;
    } else {
        result = level_1; // as it is
    }
    data.v[0] = result;
}
