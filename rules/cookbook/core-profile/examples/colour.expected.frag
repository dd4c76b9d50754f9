#version 330 core
uniform sampler2D texture_;
uniform sampler2DShadow shadows;
in vec3 uv;
out vec4 fragColor;

void main() {
    fragColor = texture(texture_, uv.xy) * vec4(vec3(texture(shadows, uv)), 1.0).r;
}
