// A little of everything, so that rewriting it loads the classes that real shaders need.
const SAMPLES = 4;

struct Light {
    colour: vec3f,
    range: f32,
}

@group(0) @binding(0) var<uniform> lights: array<Light, SAMPLES>;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;
var<private> hits = 0;

fn fade(d: f32, range: f32) -> f32 {
    if d > range { return 0.0; }
    hits++;
    return pow(1.0 - d / range, 2.0);
}

fn nearest(p: vec2f, index: ptr<function, i32>) -> bool {
    *index = 0;
    for (var i = 0; i < SAMPLES; i++) {
        switch i {
            case 0: { continue; }
            default: {}
        }
        if fade(length(p), lights[i].range) < 0.1 {
            *index = i;
            return true;
        }
    }
    return false;
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var index: i32;
    while hits < 8 && nearest(uv, &index) { hits += 1; }
    let lit = lights[index].colour * fade(uv.x, 2.0);
    return vec4f(lit, 1.0) * textureSampleLevel(albedo, smoothly, uv, 0.0);
}
