// Every invocation stores the same level. None may see another's half-made one.
// fires: inline.copy-group-output
#version 450
layout(vertices = 3) out;
layout(location = 0) patch out float detail;

void main() {
    float steps;
    steps = 2.0;
    steps *= 2.0;
    gl_TessLevelOuter[0] = steps;
    float steps_1;
    steps_1 = 2.0;
    steps_1 *= 2.0;
    detail = steps_1;
}
