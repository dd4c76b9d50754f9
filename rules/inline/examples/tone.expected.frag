// fires: inline.as-expression, inline.splice, inline.erase-unused, inline.callees-first, inline.callers-first
#version 450
layout(location = 0) in vec3 light;
layout(location = 0) out vec4 colour;

void main() {
    // Compresses highlights.
    vec3 c = light * 2.0;
    vec3 mapped;
    float peak = dot(c, vec3(0.3, 0.6, 0.1));
    if (peak < 0.9) {
        mapped = c; // nothing to do
    } else {
        mapped = c * 0.9 / peak;
    }
    colour = vec4(mapped, dot(mapped, vec3(0.3, 0.6, 0.1)));
}
