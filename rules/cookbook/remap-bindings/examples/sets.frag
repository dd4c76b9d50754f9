// set: remap-bindings.to=2
#version 450
layout(binding = 1) uniform Tint { vec4 tint; };
layout(set = 0, binding = 2) uniform sampler2D albedo;
layout(set = 1, binding = 0) uniform sampler2D shadow;
layout(location = 0) out vec4 colour;

void main() {
    colour = tint * texture(albedo, tint.xy) * texture(shadow, tint.zw);
}
