// Globals declared below a callee hide builtins that it uses.
// fires: inline.rename-hider, inline.builtin-is-hidden
#version 450
layout(location = 0) out vec4 colour;

float edge(float x) { return step(0.5, x); }
float reach(vec2 p) { return length(p); }

float step = 0.25;
layout(location = 0) in vec2 length;

void main() {
    colour = vec4(edge(step), reach(length), 0.0, 1.0);
}
