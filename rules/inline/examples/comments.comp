// A callee's comments come along, below those of the call.
#version 450
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int v[]; } data;

// Keeps a level in range.
int limit(int level /* in steps */) {
    if (level > 9) return /* the top */ 9;
    return level; // as it is
}

// One step up.
int raise(int level) {
    int raised = level + 1; // may pass the top
    return /* unchecked */ raised;
}

void main() {
    int level = data.v[0];
    // First raise it.
    level = raise(level);
    // Then limit it.
    data.v[0] = limit(level + 1);
}
