// veto: gl_Color has no counterpart
#version 120
uniform sampler2D maps[2];
uniform int map;

void main() {
    gl_Position = ftransform() + texture2D(maps[map], gl_Color.xy);
}
