// fires: hoist.outside-a-function, hoist.no-variable-of-this-type, hoist.earlier-effect-first
#version 330
out vec4 colour;
int calls = 0;

float count() {
    calls++;
    return float(calls);
}

float start = 1.0 + count();

void main() {
    colour = vec4(start * vendorNoise(0.5) + count());
}
