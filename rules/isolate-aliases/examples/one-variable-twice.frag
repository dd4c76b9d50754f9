// fires: isolate-aliases.two-arguments, isolate-aliases.pass-through-locals
#version 450
layout(location = 0) flat in int pick;
layout(location = 0) out vec4 colour;

void order(inout float low, inout float high) {
    float least = min(low, high);
    high = max(low, high);
    low = least;
}

void main() {
    float bins[3] = float[](0.7, 0.2, 0.5);
    order(bins[0], bins[1]);
    order(bins[pick % 3], bins[2]);
    colour = vec4(bins[0], bins[1], bins[2], 1.0);
}
