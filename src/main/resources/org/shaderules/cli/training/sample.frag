#version 450
// A little of everything, so that rewriting it loads the classes that real shaders need.
#ifndef SAMPLES
#define SAMPLES 4
#endif
#define SQUARE(x) ((x) * (x))

struct Light {
    vec3 colour;
    float range;
};

layout(set = 0, binding = 0) uniform Scene { Light lights[SAMPLES]; mat4 view; } scene;
layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

int hits = 0;

float fade(float d, float range) {
    if (d > range) return 0.0;
    hits++;
    return SQUARE(1.0 - d / range);
}

bool nearest(vec2 p, out int index, inout float best) {
    index = 0;
    for (int i = 0; i < SAMPLES; ++i) {
        switch (i) {
            case 0: continue;
            default: best = min(best, fade(length(p), scene.lights[i].range));
        }
        if (best < 0.1) {
            index = i;
            return true;
        }
    }
    return false;
}

void main() {
    float best = 1.0;
    while (best > 0.5 && nearest(uv, hits, best)) best *= 0.5;
    vec3 lit = hits > 1 ? scene.lights[1].colour * fade(uv.x, 2.0) : vec3(pow(best, 2.0));
    if (lit.r < 0.0) discard;
    colour = scene.view * vec4(lit, 1.0) * textureLod(albedo, uv, 0.0);
}
