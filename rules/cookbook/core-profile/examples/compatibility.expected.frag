// fires: core-profile.old-words
#version 330 core
uniform sampler2D albedo;
in vec2 uv;
layout(location = 0) out vec4 fragData[gl_MaxDrawBuffers];

void main() {
    fragData[0] = texture(albedo, uv);
}
