// ES 300 forbids a switch to end in a label.
#version 300 es
precision mediump float;
uniform int mode;
out vec4 colour;

void hook() {}

void main() {
    switch (mode) {
    case 0:
        colour = vec4(1.0);
        break;
    default:
        hook();
    }
}
