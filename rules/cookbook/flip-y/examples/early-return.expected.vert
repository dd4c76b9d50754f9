#version 450
layout(location = 0) in vec4 position;

void main() {
    gl_Position = position;
    if (!(position.w == 0.0)) {
        gl_Position /= position.w;
    }
    gl_Position.y = -gl_Position.y;
}
