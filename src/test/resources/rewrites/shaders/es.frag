#version 310 es
precision mediump float;
layout(location = 0) in mediump vec2 uv;
layout(location = 1) in vec2 uv2;
layout(location = 0) out lowp vec4 colour;
void main() { colour = vec4(uv, uv2); }
