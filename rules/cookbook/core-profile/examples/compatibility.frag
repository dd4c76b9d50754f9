// fires: core-profile.old-words
#version 150 compatibility
uniform sampler2D albedo;
in vec2 uv;

void main() {
    gl_FragData[0] = texture2D(albedo, uv);
}
