// fires: hoist.not-a-value
// A builtin that we do not know may read `total` before next() changes it, or may write it.
#version 330
out vec4 colour;
float total = 0.0;

float next() {
    total += 1.0;
    return total;
}

void main() {
    vendorAccumulate(total, next());
    colour = vec4(total);
}
