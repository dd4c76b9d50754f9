@fragment
fn main(@location(0) light: vec3f) -> @location(0) vec4f {
    let base = length(light);
    return vec4f(light * light, base * base);
}
