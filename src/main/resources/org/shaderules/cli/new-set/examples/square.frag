// fires: NAME.square
#version 450
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(pow(light, vec3(2.0)), 1.0);
}
