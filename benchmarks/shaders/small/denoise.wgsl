// One direction of a bilateral blur: taps count less across an edge in depth or brightness.

const RADIUS = 3;

struct Blur {
    stride: vec2f,
    sharpness: f32,
    far: f32,
}

@group(0) @binding(0) var<uniform> blur: Blur;
@group(0) @binding(1) var light: texture_2d<f32>;
@group(0) @binding(2) var depth: texture_2d<f32>;
@group(0) @binding(3) var nearest: sampler;

fn viewDistance(at: vec2f) -> f32 {
    return blur.far / (1.0 + 15.0 * textureSampleLevel(depth, nearest, at, 0.0).r);
}

fn bell(x: f32, width: f32) -> f32 {
    return exp(-(x * x) / (2.0 * width * width));
}

fn outside(at: vec2f) -> bool {
    return any(at < vec2(0.0)) || any(at > vec2(1.0));
}

fn gather(at: vec2f, weight: f32, centre: vec4f, sum: ptr<function, vec4f>) {
    if outside(at) {
        return;
    }
    let gap = abs(viewDistance(at) - centre.w);
    if gap > 0.5 * centre.w {
        return; // Another surface altogether.
    }
    let tap = textureSampleLevel(light, nearest, at, 0.0).rgb;
    let likeness = bell(gap * blur.sharpness, 0.2) * bell(distance(tap, centre.rgb), 0.5);
    *sum += vec4(tap, 1.0) * weight * likeness;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let centre = vec4(textureSample(light, nearest, uv).rgb, viewDistance(uv));
    var sum = vec4(centre.rgb, 1.0);
    for (var i = 1; i <= RADIUS; i++) {
        let offset = blur.stride * f32(i) / 16.0;
        let weight = bell(f32(i), 0.5 * RADIUS);
        gather(uv + offset, weight, centre, &sum);
        gather(uv - offset, weight, centre, &sum);
    }
    return sum / sum.w;
}
