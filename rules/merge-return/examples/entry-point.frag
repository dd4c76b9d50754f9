// set: merge-return.entry-points=true
// fires: merge-return.entry-points-too, merge-return.rest-into-else
#version 450
layout(location = 0) in float depth;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(0.0);
    if (depth > 1.0) return;
    colour.r = depth;
}
