// fires: inline.copy-bindless
#version 450
#extension GL_ARB_bindless_texture : require
layout(bindless_sampler) uniform sampler2D fallback;
layout(location = 0) flat in uvec2 handle;
layout(location = 0) out vec4 colour;

vec4 read(sampler2D map) {
    if (gl_FragCoord.z > 0.5) map = fallback;
    return texture(map, vec2(0.5));
}

void main() {
    sampler2D own = sampler2D(handle);
    colour = read(own) + texture(own, vec2(0.0));
}
