// A struct outlives the function that defined it, and a parameter that is named again keeps a name.
// fires: inline.handle-is-weaker
#version 450
layout(binding = 0) writeonly uniform image2D heights;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

struct Pair { float low, high; };

ivec2 extent(coherent writeonly image2D image) { return imageSize(image); }

void main() {
    Pair pair = Pair(uv.x - 1.0, uv.x + 1.0);
    float a = pair.low;
    precise a;
    float total = a + pair.high;
    colour = vec4(total, total, extent(heights));
}
