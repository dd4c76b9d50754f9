@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var linear: sampler;
struct Out { @builtin(position) position: vec4f, @location(0) normal: vec3f }
@vertex
fn vs(@location(0) p: vec3f) -> Out {
    return Out(vec4f(p, 1.0), normalize(p));
}
@vertex
fn shadow(@location(0) p: vec3f) -> @builtin(position) vec4f {
    return vec4f(p, 1.0);
}
@fragment
fn fs(@location(0) normal: vec3f, @location(1) uv: vec2f, @location(2) @interpolate(flat) id: i32) -> @location(0) vec4f {
    return textureSample(albedo, linear, uv) * normalize(normal).x * normalize(uv).y;
}
@compute @workgroup_size(32, 32)
fn cs() {}
