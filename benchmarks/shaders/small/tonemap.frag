#version 450
// The last pass of a frame: exposure, a filmic curve, a vignette and dither.

#define CURVE_FILMIC 1
#define CURVE_REINHARD 2
#ifndef CURVE
#define CURVE CURVE_FILMIC
#endif
#define saturate(x) clamp(x, 0.0, 1.0)

layout(set = 0, binding = 0) uniform Grade {
    float exposure;
    float saturation;
    float vignette;
} grade;
layout(set = 0, binding = 1) uniform sampler2D scene;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

float luminance(vec3 rgb) {
    return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

vec3 compress(vec3 radiance) {
#if CURVE == CURVE_FILMIC
    vec3 toe = radiance * (2.4 * radiance + 0.04);
    return saturate(toe / (radiance * (2.3 * radiance + 0.6) + 0.15));
#else
    return radiance / (1.0 + luminance(radiance));
#endif
}

// The sRGB curve is a straight line near black.
float encode(float linear) {
    if (linear <= 0.0031308) {
        return 12.92 * linear;
    }
    return 1.055 * pow(linear, 1.0 / 2.4) - 0.055;
}

void split(vec3 rgb, out float grey, out vec3 chroma) {
    grey = luminance(rgb);
    chroma = rgb - grey;
}

float corners(vec2 at) {
    vec2 fromCentre = at - 0.5;
    float distance2 = dot(fromCentre, fromCentre);
    if (distance2 < 0.04) {
        return 1.0;
    }
    return saturate(1.0 - grade.vignette * (distance2 - 0.04));
}

float dither(vec2 pixel) {
    return (fract(dot(pixel, vec2(0.75488, 0.56984))) - 0.5) / 255.0;
}

void main() {
    float grey;
    vec3 chroma;
    split(texture(scene, uv).rgb * grade.exposure, grey, chroma);
    vec3 shown = compress(max(grey + chroma * grade.saturation, 0.0)) * corners(uv);
    colour = vec4(vec3(encode(shown.r), encode(shown.g), encode(shown.b)) + dither(gl_FragCoord.xy), luminance(shown));
}
