#version 450
layout(binding = 0) uniform sampler2D sky;
layout(location = 0) in vec3 where;
layout(location = 0) out vec4 colour;

void main() {
    colour = textureLod(sky, where.xy, where.z) + texture(sky, where.xy);
}
