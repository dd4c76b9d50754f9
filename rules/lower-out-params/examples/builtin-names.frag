// A field may have a builtin function's name, except `length`, which glslang takes for the method.
#version 450
layout(location = 0) out vec4 colour;

void measure(vec2 p, out float distance, out float length) {
    distance = abs(p.x);
    length = abs(p.y);
}

void main() {
    measure(gl_FragCoord.xy, colour.r, colour.g);
}
