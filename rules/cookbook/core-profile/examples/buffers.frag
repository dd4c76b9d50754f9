#version 100
precision mediump float;
varying vec4 tint;

void main() {
    gl_FragData[0] = tint;
}
