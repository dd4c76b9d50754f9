// fires: inline.as-expression, inline.splice, inline.erase-unused, inline.callees-first, inline.callers-first
#version 450
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;

float luma(vec3 c) {
    return dot(c, vec3(0.3, 0.6, 0.1));
}

// Compresses highlights.
vec3 tone(vec3 c, float white) {
    float peak = luma(c);
    if (peak < white) return c; // nothing to do
    return c * white / peak;
}

void main() {
    vec3 mapped = tone(light * 2.0, 0.9);
    colour = vec4(mapped, luma(mapped));
}
