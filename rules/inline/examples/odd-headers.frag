// A struct outlives the function that defined it, and a parameter that is named again keeps a name.
// fires: inline.handle-is-weaker
#version 450
layout(binding = 0) writeonly uniform image2D heights;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

struct Pair { float low, high; } around(float x) { return Pair(x - 1.0, x + 1.0); }

float sum(float a, float b) {
    precise a;
    return a + b;
}

ivec2 extent(coherent writeonly image2D image) { return imageSize(image); }

void main() {
    Pair pair = around(uv.x);
    float total = sum(pair.low, pair.high);
    colour = vec4(total, total, extent(heights));
}
