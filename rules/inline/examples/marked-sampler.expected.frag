// No variable can hold the sampler, so its index gets one and the mark stays around it.
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[8];
layout(location = 0) flat in int id;
layout(location = 0) out vec4 colour;

void main() {
    int index = id & 7;
    colour = texture(nonuniformEXT(maps[index]), vec2(0.25)) + texture(nonuniformEXT(maps[index]), vec2(0.75));
}
