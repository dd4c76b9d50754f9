#version 110
attribute vec4 position;
varying vec2 uv;

void main() {
    uv = position.xy;
    gl_Position = position;
}
