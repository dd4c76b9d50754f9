struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn plain(@location(0) position: vec4f) -> @builtin(position) vec4f {
    return position;
}

@vertex
fn textured(@location(0) position: vec4f) -> Corner {
    if position.w == 0 {
        return Corner();
    }
    return Corner(position, position.xy);
}
