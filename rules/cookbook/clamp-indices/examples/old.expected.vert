#version 120
uniform vec4 bones[16];
attribute float bone;

void main() {
    gl_Position = bones[int(clamp(float(int(bone)), 0.0, 15.0))];
}
