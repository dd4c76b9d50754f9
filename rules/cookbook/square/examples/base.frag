// fires: square.multiply, square.name-the-base
#version 450
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;

void main() {
    float falloff = pow(1.0 - length(light), 2.0);
    colour = vec4(pow(light, vec3(2.0)), pow(falloff, 3.0));
}
