// Globals declared below a callee hide builtins that it uses.
// fires: inline.rename-hider, inline.builtin-is-hidden
#version 450
layout(location = 0) out vec4 colour;
float reach(vec2 p) { return length(p); }

float step_value = 0.25;
layout(location = 0) in vec2 length;

void main() {
    colour = vec4(step(0.5, step_value), reach(length), 0.0, 1.0);
}
