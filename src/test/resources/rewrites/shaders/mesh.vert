#version 450
layout(location = 0) in vec3 p;
void main() {
    gl_Position = vec4(p, 1.0);
}
