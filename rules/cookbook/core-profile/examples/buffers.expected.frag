#version 300 es
precision mediump float;
in vec4 tint;
layout(location = 0) out mediump vec4 fragData[gl_MaxDrawBuffers];

void main() {
    fragData[0] = tint;
}
