// No variable can hold the sampler, so its index gets one and the mark stays around it.
#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[8];
layout(location = 0) flat in int id;
layout(location = 0) out vec4 colour;

vec4 blurred(sampler2D map) { return texture(map, vec2(0.25)) + texture(map, vec2(0.75)); }

void main() {
    colour = blurred(nonuniformEXT(maps[id & 7]));
}
