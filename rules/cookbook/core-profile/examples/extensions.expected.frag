#version 300 es
// fires: core-profile.extension-is-now-core, core-profile.depth, core-profile.shadow-in-es
precision mediump float;
uniform lowp sampler2DShadow shadows;
in vec3 place;
out mediump vec4 fragColor;

void main() {
    fragColor = vec4(texture(shadows, place));
    gl_FragDepth = dFdx(place.z);
}
