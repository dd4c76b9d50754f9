// fires: square.multiply, square.name-the-base
#version 450
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;

void main() {
    float base = 1.0 - length(light);
    float falloff = base * base;
    colour = vec4(light * light, pow(falloff, 3.0));
}
