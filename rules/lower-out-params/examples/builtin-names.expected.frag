// A field may have a builtin function's name, except `length`, which glslang takes for the method.
#version 450
layout(location = 0) out vec4 colour;

struct measure_Result {
    float distance;
    float length_1;
};

measure_Result measure(vec2 p) {
    float distance;
    float length;
    distance = abs(p.x);
    length = abs(p.y);
    return measure_Result(distance, length);
}

void main() {
    measure_Result measure_result = measure(gl_FragCoord.xy);
    colour.r = measure_result.distance;
    colour.g = measure_result.length_1;
}
