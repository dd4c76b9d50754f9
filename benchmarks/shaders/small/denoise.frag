#version 450
// One direction of a bilateral blur: taps count less across an edge in depth or brightness.

#pragma parameter sharpness "Edge sharpness" 1.0 0.0 4.0 0.1
#define RADIUS 3
#define SQUARE(x) ((x) * (x))

layout(set = 0, binding = 0) uniform Blur {
    vec2 stride;
    float sharpness;
    float far;
} blur;
layout(set = 0, binding = 1) uniform sampler2D light;
layout(set = 0, binding = 2) uniform sampler2D depth;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

float viewDistance(vec2 at) {
    return blur.far / (1.0 + 15.0 * textureLod(depth, at, 0.0).r);
}

float bell(float x, float width) {
    return exp(-SQUARE(x) / (2.0 * SQUARE(width)));
}

bool outside(vec2 at) {
    return any(lessThan(at, vec2(0.0))) || any(greaterThan(at, vec2(1.0)));
}

void gather(vec2 at, float weight, vec4 centre, inout vec4 sum) {
    if (outside(at)) {
        return;
    }
    float gap = abs(viewDistance(at) - centre.w);
    if (gap > 0.5 * centre.w) {
        return; // Another surface altogether.
    }
    vec3 tap = textureLod(light, at, 0.0).rgb;
    weight *= bell(gap * blur.sharpness, 0.2) * bell(distance(tap, centre.rgb), 0.5);
    sum += vec4(tap, 1.0) * weight;
}

void main() {
    vec4 centre = vec4(texture(light, uv).rgb, viewDistance(uv));
    vec4 sum = vec4(centre.rgb, 1.0);
    for (int i = 1; i <= RADIUS; i++) {
        vec2 offset = blur.stride * float(i) / 16.0;
        float weight = bell(float(i), 0.5 * float(RADIUS));
        gather(uv + offset, weight, centre, sum);
        gather(uv - offset, weight, centre, sum);
    }
    colour = sum / sum.w;
}
