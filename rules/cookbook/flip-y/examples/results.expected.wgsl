struct Corner {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn plain(@location(0) position: vec4f) -> @builtin(position) vec4f {
    return position * vec4f(1, -1, 1, 1);
}

@vertex
fn textured(@location(0) position: vec4f) -> Corner {
    var result: Corner;
    if position.w == 0 {
        result = Corner();
    } else {
        result = Corner(position, position.xy);
    }
    var output = result;
    output.clip.y *= -1;
    return output;
}
