#version 450
#extension GL_GOOGLE_include_directive : require
#include "haze.glsl"

layout(location = 0) in float height;
layout(location = 0) out vec4 colour;

void main() {
    colour = vec4(0.3, 0.5, 0.9, 1.0) + haze(height);
}
