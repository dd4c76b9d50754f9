#version 450
// A picture tube: curved glass, beams that widen with brightness, and a stripe mask.

#pragma parameter CURVATURE "Curvature" 0.25 0.0 1.0 0.05
#pragma parameter MASK_DEPTH "Mask depth" 0.3 0.0 1.0 0.05

layout(push_constant) uniform Push {
    vec4 SourceSize;
    float CURVATURE;
    float MASK_DEPTH;
} params;
#define CURVATURE params.CURVATURE
#define MASK_DEPTH params.MASK_DEPTH
#define LINES (params.SourceSize.y * 8.0)

layout(set = 0, binding = 2) uniform sampler2D Source;
layout(location = 0) in vec2 vTexCoord;
layout(location = 0) out vec4 FragColor;

// False where the ray misses the glass.
bool bend(vec2 at, out vec2 bent) {
    vec2 centred = at * 2.0 - 1.0;
    bent = centred * (1.0 + 0.1 * CURVATURE * centred.yx * centred.yx) * 0.5 + 0.5;
    return bent == clamp(bent, 0.0, 1.0);
}

vec3 beam(sampler2D image, float x, float line, float distanceToLine) {
    vec3 lit = pow(textureLod(image, vec2(x, (line + 0.5) / LINES), 0.0).rgb, vec3(2.2));
    vec3 spread = distanceToLine / mix(vec3(0.25), vec3(0.45), sqrt(lit));
    return lit * exp(-0.5 * spread * spread);
}

vec3 stripe(float column) {
    float dim = 1.0 - 0.4 * MASK_DEPTH;
    switch (int(column) % 3) {
    case 0:
        return vec3(1.0, dim, dim);
    case 1:
        return vec3(dim, 1.0, dim);
    default:
        return vec3(dim, dim, 1.0);
    }
}

void main() {
    vec2 at;
    if (!bend(vTexCoord, at)) {
        FragColor = vec4(0.0);
        return;
    }
    float height = at.y * LINES - 0.5;
    float line = floor(height);
    vec3 glow = beam(Source, at.x, line, height - line) + beam(Source, at.x, line + 1.0, line + 1.0 - height);
    FragColor = vec4(pow(glow * stripe(gl_FragCoord.x), vec3(1.0 / 2.2)), 1.0);
}
