// GLSL 110 cannot copy an array.
// veto: no temporary can hold an argument
#version 110
void both(inout float a[2], inout float b[2]) { a[0] += 1.0; b[0] *= 2.0; }

void main() {
    float pair[2];
    pair[0] = 1.0;
    both(pair, pair);
    gl_Position = vec4(pair[0]);
}
