@fragment
fn main(@location(0) light: vec3f) -> @location(0) vec4f {
    return vec4f(pow(light, vec3f(2.0)), pow(length(light), 2));
}
