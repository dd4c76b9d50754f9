// set: clamp-lod.max=2.5
@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var linear: sampler;

@fragment
fn main(@location(0) at: vec3f) -> @location(0) vec4f {
    return textureSampleLevel(layers, linear, at.xy, 7, at.z);
}
