// Every invocation stores the same level. None may see another's half-made one.
// fires: inline.copy-group-output
#version 450
layout(vertices = 3) out;
layout(location = 0) patch out float detail;

void level(out float steps) {
    steps = 2.0;
    steps *= 2.0;
}

void main() {
    level(gl_TessLevelOuter[0]);
    level(detail);
}
