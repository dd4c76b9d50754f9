#version 450
layout(set = 0, binding = 0) uniform sampler2D albedo;
layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 2) flat in int id;
layout(location = 0) out vec4 colour;

float shade(vec3 n) {
    float sum;
    for (int i = 0; i < id; i++) sum += dot(normalize(n), vec3(0.5));
    return sum;
}

void main() {
    vec4 base = texture(albedo, uv);
    if (id == 0) {
        colour = base;
        return;
    }
    vec2 d;
    for (int i = 0; i < 2; i++) d += normalize(uv) * shade(normal);
    colour = base * shade(normalize(normal)) * d.x;
}
