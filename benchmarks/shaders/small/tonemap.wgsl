// The last pass of a frame: exposure, a filmic curve, a vignette and dither.

struct Grade {
    exposure: f32,
    saturation: f32,
    vignette: f32,
}

@group(0) @binding(0) var<uniform> grade: Grade;
@group(0) @binding(1) var scene: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;

fn luminance(rgb: vec3f) -> f32 {
    return dot(rgb, vec3(0.2126, 0.7152, 0.0722));
}

fn compress(radiance: vec3f) -> vec3f {
    let toe = radiance * (2.4 * radiance + 0.04);
    return saturate(toe / (radiance * (2.3 * radiance + 0.6) + 0.15));
}

// The sRGB curve is a straight line near black.
fn encode(linear: f32) -> f32 {
    if linear <= 0.0031308 {
        return 12.92 * linear;
    }
    return 1.055 * pow(linear, 1.0 / 2.4) - 0.055;
}

fn split(rgb: vec3f, grey: ptr<function, f32>, chroma: ptr<function, vec3f>) {
    *grey = luminance(rgb);
    *chroma = rgb - *grey;
}

fn corners(at: vec2f) -> f32 {
    let fromCentre = at - 0.5;
    let distance2 = dot(fromCentre, fromCentre);
    if distance2 < 0.04 {
        return 1.0;
    }
    return saturate(1.0 - grade.vignette * (distance2 - 0.04));
}

fn dither(pixel: vec2f) -> f32 {
    return (fract(dot(pixel, vec2(0.75488, 0.56984))) - 0.5) / 255.0;
}

@fragment
fn main(@builtin(position) pixel: vec4f, @location(0) uv: vec2f) -> @location(0) vec4f {
    var grey: f32;
    var chroma: vec3f;
    split(textureSample(scene, bilinear, uv).rgb * grade.exposure, &grey, &chroma);
    let shown = compress(max(grey + chroma * grade.saturation, vec3(0.0))) * corners(uv);
    return vec4(vec3(encode(shown.r), encode(shown.g), encode(shown.b)) + dither(pixel.xy), luminance(shown));
}
