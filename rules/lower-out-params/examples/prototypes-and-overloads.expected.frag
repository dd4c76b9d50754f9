// set: lower-out-params.always-struct=true
#version 310 es
precision mediump float;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

struct hit_Result {
    bool result;
    highp float t;
};

hit_Result hit_1(vec2);

float hit(vec2 p) {
    return p.x;
}

struct fill_Result {
    vec2 pair;
};

fill_Result fill() {
    vec2 pair;
    pair = uv;
    if (uv.x > 0.5) return fill_Result(pair); // near the edge
    pair *= 2.0;
    return fill_Result(pair);
}

struct unused_Result {
    int zero;
};

unused_Result unused() {
    int zero;
    zero = 0;
    return unused_Result(zero);
}

void main() {
    float t;
    fill_Result fill_result = fill();
    colour.wx = fill_result.pair;
    while (true) {
        hit_Result hit_result = hit_1(colour.wx);
        t = hit_result.t;
        if (!hit_result.result) {
            break;
        }
        colour.x += hit(uv) + t;
    }
}

// It may run off its end, where only t has a value.
hit_Result hit_1(vec2 p) {
    highp float t;
    t = p.x;
    if (p.y < 1.0) return hit_Result(t < 1.0, t);
    bool result;
    return hit_Result(result, t);
}
