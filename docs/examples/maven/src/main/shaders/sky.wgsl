fn haze(height: f32) -> f32 {
    if height > 0.25 {
        return 0.0;
    }
    return 1.0 - 4.0 * height;
}

@fragment
fn main(@location(0) height: f32) -> @location(0) vec4f {
    return vec4f(0.3, 0.5, 0.9, 1.0) + haze(height);
}
