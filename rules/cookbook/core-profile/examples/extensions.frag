#version 100
// fires: core-profile.extension-is-now-core, core-profile.depth, core-profile.shadow-in-es
#extension GL_OES_standard_derivatives : require
#extension GL_EXT_frag_depth : require
#extension GL_EXT_shadow_samplers : require
precision mediump float;
uniform lowp sampler2DShadow shadows;
varying vec3 place;

void main() {
    gl_FragColor = vec4(shadow2DEXT(shadows, place));
    gl_FragDepthEXT = dFdx(place.z);
}
