#version 450
// Sphere tracing of a few shapes over a chequered floor, with soft shadows and occlusion.

#define STEPS 48
#define FAR 12.0
#define FLOOR 0
#define SCULPTURE 1

layout(set = 0, binding = 0) uniform View {
    float time;
} view;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

const vec3 SUN = vec3(0.48, 0.8, -0.36);

float ball(vec3 p, float radius) {
    return length(p) - radius;
}

float box(vec3 p, vec3 reach) {
    vec3 beyond = abs(p) - reach;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

float ring(vec3 p, float radius, float thickness) {
    return length(vec2(length(p.xz) - radius, p.y)) - thickness;
}

float weld(float a, float b, float seam) {
    float overlap = max(seam - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * seam);
}

void turn(inout vec2 p, float angle) {
    p = cos(angle) * p + sin(angle) * vec2(p.y, -p.x);
}

float nearest(vec3 p, out int shape) {
    float ground = p.y + 1.0;
    turn(p.xz, view.time);
    float sculpture = weld(weld(box(p, vec3(0.5)), ball(p - vec3(0.0, 0.7, 0.0), 0.45), 0.2), ring(p, 1.0, 0.12), 0.3);
    if (ground < sculpture) {
        shape = FLOOR;
        return ground;
    }
    shape = SCULPTURE;
    return sculpture;
}

float clearance(vec3 p) {
    int ignored;
    return nearest(p, ignored);
}

bool trace(vec3 from, vec3 along, out vec3 hit, out int shape) {
    float travelled = 0.0;
    for (int i = 0; i < STEPS && travelled < FAR; i++) {
        hit = from + along * travelled;
        float gap = nearest(hit, shape);
        if (gap < 0.002) {
            return true;
        }
        travelled += gap;
    }
    return false;
}

vec3 normalAt(vec3 p) {
    vec2 e = vec2(0.01, 0.0);
    return normalize(vec3(clearance(p + e.xyy), clearance(p + e.yxy), clearance(p + e.yyx)) - clearance(p));
}

float shadow(vec3 from) {
    float lit = 1.0;
    float travelled = 0.05;
    for (int i = 0; i < 16; i++) {
        float gap = clearance(from + SUN * travelled);
        if (gap < 0.001) {
            return 0.0;
        }
        lit = min(lit, 8.0 * gap / travelled);
        travelled += clamp(gap, 0.05, 0.4);
    }
    return lit;
}

vec3 paint(int shape, vec3 p) {
    if (shape == SCULPTURE) {
        return vec3(0.8, 0.35, 0.2);
    }
    return vec3(0.3 + 0.3 * mod(floor(p.x) + floor(p.z), 2.0));
}

vec3 sky(vec3 along) {
    return mix(vec3(0.8, 0.85, 0.9), vec3(0.25, 0.45, 0.8), max(along.y, 0.0));
}

vec3 shade(vec3 from, vec3 along) {
    vec3 hit;
    int shape;
    if (!trace(from, along, hit, shape)) {
        return sky(along);
    }
    vec3 normal = normalAt(hit);
    float open = clamp(clearance(hit + normal * 0.25) * 4.0, 0.0, 1.0);
    return paint(shape, hit) * (max(dot(normal, SUN), 0.0) * shadow(hit) + 0.3 * open * sky(normal));
}

void main() {
    vec3 along = normalize(vec3(uv * 2.0 - 1.0, 1.6));
    turn(along.yz, -0.25);
    colour = vec4(sqrt(shade(vec3(0.0, 0.9, -3.5), along)), 1.0);
}
