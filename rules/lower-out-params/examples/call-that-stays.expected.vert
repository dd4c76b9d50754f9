// fires: lower-out-params.mark-remaining-shim
// The array that is read before the call cannot be kept in a variable, so the call cannot be lifted out.
#version 110
float weights[2];

struct next_Result {
    float result;
    float rest;
};

next_Result next_lowered() {
    float rest;
    weights[0] += 1.0;
    rest = 0.5;
    return next_Result(weights[0], rest);
}

float next(out float rest) {
    next_Result next_result = next_lowered();
    rest = next_result.rest;
    return next_result.result;
}

float mixed(float all[2], float one) {
    return all[0] + one;
}

void main() {
    float rest;
    gl_Position = vec4(mixed(weights, next(rest)));
}
