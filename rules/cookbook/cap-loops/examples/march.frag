// set: cap-loops.max-trips=256
#version 450
layout(location = 0) in float stride;
layout(location = 0) out float depth;

void main() {
    depth = 0.0;
    while (depth < 1.0) {
        depth += stride;
    }
}
