#version 120
uniform vec4 bones[16];
attribute float bone;

void main() {
    gl_Position = bones[int(bone)];
}
