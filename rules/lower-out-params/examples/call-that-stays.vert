// fires: lower-out-params.mark-remaining-shim
// The array that is read before the call cannot be kept in a variable, so the call cannot be lifted out.
#version 110
float weights[2];

float next(out float rest) {
    weights[0] += 1.0;
    rest = 0.5;
    return weights[0];
}

float mixed(float all[2], float one) {
    return all[0] + one;
}

void main() {
    float rest;
    gl_Position = vec4(mixed(weights, next(rest)));
}
