// set: lower-out-params.always-struct=true
#version 310 es
precision mediump float;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

bool hit(vec2, out highp float t);

float hit(vec2 p) {
    return p.x;
}

void fill(out vec2 pair) {
    pair = uv;
    if (uv.x > 0.5) return; // near the edge
    pair *= 2.0;
}

void unused(out int zero) {
    zero = 0;
}

void main() {
    float t;
    fill(colour.wx);
    while (hit(colour.wx, t)) {
        colour.x += hit(uv) + t;
    }
}

// It may run off its end, where only t has a value.
bool hit(vec2 p, out highp float t) {
    t = p.x;
    if (p.y < 1.0) return t < 1.0;
}
