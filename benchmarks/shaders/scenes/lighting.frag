#version 450
// Forward shading of a metallic-roughness material: parallax, normal map, soft shadow, point lights and fog.

#define LIGHTS 4
#define SHADOW_TAPS 3
#define PARALLAX_STEPS 8
#define PI 3.14159265
#define saturate(x) clamp(x, 0.0, 1.0)

struct Light {
    vec4 positionAndRange;
    vec4 colour;
};

struct Surface {
    vec3 position;
    vec3 normal;
    vec3 diffuse;
    vec3 reflectance;
    float roughness;
};

layout(set = 0, binding = 0) uniform Frame {
    mat4 toShadow;
    vec4 eye;
    vec4 sunDirection;
    vec4 fog;
    Light lights[LIGHTS];
} frame;
layout(set = 1, binding = 0) uniform sampler2D baseColour;
layout(set = 1, binding = 1) uniform sampler2D normalAndHeight;
layout(set = 1, binding = 2) uniform sampler2D metalAndRoughness;
layout(set = 1, binding = 3) uniform sampler2D shadowMap;
layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 worldPosition;
layout(location = 2) in vec3 worldNormal;
layout(location = 3) in vec4 worldTangent;
layout(location = 0) out vec4 colour;

float fifthPower(float x) {
    float square = x * x;
    return square * square * x;
}

vec3 fresnel(vec3 headOn, float cosine) {
    return mix(headOn, vec3(1.0), fifthPower(1.0 - saturate(cosine)));
}

float facets(float cosine, float alpha) {
    float k = alpha / (1.0 + cosine * cosine * (alpha * alpha - 1.0));
    return k * k / PI;
}

float unmasked(float cosine, float alpha) {
    return 1.0 / (cosine + mix(cosine, 1.0, alpha));
}

vec3 reflected(Surface surface, vec3 toEye, vec3 toLight) {
    float incidence = dot(surface.normal, toLight);
    if (incidence <= 0.0) {
        return vec3(0.0);
    }
    vec3 midway = normalize(toEye + toLight);
    float alpha = surface.roughness * surface.roughness;
    float visibility = unmasked(incidence, alpha) * unmasked(abs(dot(surface.normal, toEye)), alpha);
    vec3 mirrored = fresnel(surface.reflectance, dot(toEye, midway));
    vec3 specular = mirrored * facets(saturate(dot(surface.normal, midway)), alpha) * visibility;
    return ((1.0 - mirrored) * surface.diffuse / PI + specular) * incidence;
}

// False when the light is out of range.
bool reaches(Light light, vec3 position, out vec3 toLight, out float strength) {
    vec3 offset = light.positionAndRange.xyz - position;
    float span = length(offset);
    toLight = offset / span;
    strength = saturate(1.0 - fifthPower(span / (2.0 * light.positionAndRange.w))) / (span * span + 0.01);
    return strength > 0.0;
}

// Walks down the view ray until it is under the height field.
vec2 parallax(vec2 at, vec3 toEye) {
    vec2 stride = 0.03 * toEye.xy / (max(abs(toEye.z), 0.2) * float(PARALLAX_STEPS));
    for (int i = 0; i < PARALLAX_STEPS; i++) {
        if (1.0 - textureLod(normalAndHeight, at, 0.0).a <= float(i) / float(PARALLAX_STEPS)) {
            return at;
        }
        at -= stride;
    }
    return at;
}

float sunlit(vec3 position) {
    vec4 projected = frame.toShadow * vec4(position, 1.0);
    vec3 at = projected.xyz / projected.w * 0.5;
    if (at.z > 1.0) {
        return 1.0;
    }
    float lit = 0.0;
    for (int y = 0; y < SHADOW_TAPS; y++) {
        for (int x = 0; x < SHADOW_TAPS; x++) {
            lit += step(at.z - 0.002, textureLod(shadowMap, at.xy + vec2(x - 1, y - 1) / 16.0, 0.0).r);
        }
    }
    return lit / float(SHADOW_TAPS * SHADOW_TAPS);
}

mat3 tangentFrame() {
    vec3 normal = normalize(worldNormal);
    vec3 tangent = normalize(worldTangent.yzx - normal * dot(normal, worldTangent.yzx));
    return mat3(tangent, cross(normal, tangent) * sign(worldTangent.w), normal);
}

Surface material(vec3 toEye) {
    mat3 axes = tangentFrame();
    vec2 at = parallax(uv, toEye * axes);
    vec3 base = texture(baseColour, at).rgb;
    vec2 finish = texture(metalAndRoughness, at).bg;
    vec3 bump = texture(normalAndHeight, at).xyz * 2.0 - vec3(1.0, 1.0, 0.0);
    return Surface(worldPosition, normalize(axes * bump), base * (1.0 - finish.x), mix(vec3(0.04), base, finish.x),
                   max(finish.y, 0.1));
}

void addFog(inout vec3 radiance, float span) {
#ifndef NO_FOG
    radiance = mix(frame.fog.rgb, radiance, exp(-0.05 * frame.fog.a * span));
#endif
}

void main() {
    vec3 toEye = normalize(frame.eye.xyz - worldPosition);
    Surface surface = material(toEye);
    vec3 radiance = 0.1 * surface.diffuse + 0.05 * fresnel(surface.reflectance, dot(surface.normal, toEye));
    radiance += reflected(surface, toEye, normalize(frame.sunDirection.xyz)) * sunlit(surface.position);
    for (int i = 0; i < LIGHTS; i++) {
        vec3 toLight;
        float strength;
        if (!reaches(frame.lights[i], surface.position, toLight, strength)) {
            continue;
        }
        radiance += reflected(surface, toEye, toLight) * frame.lights[i].colour.rgb * strength;
    }
    addFog(radiance, distance(frame.eye.xyz, worldPosition));
    colour = vec4(radiance, 1.0);
}
