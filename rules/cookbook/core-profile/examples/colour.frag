#version 120
uniform sampler2D texture;
uniform sampler2DShadow shadows;
varying vec3 uv;

void main() {
    gl_FragColor = texture2D(texture, uv.xy) * shadow2D(shadows, uv).r;
}
