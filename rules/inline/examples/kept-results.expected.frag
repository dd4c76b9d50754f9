// fires: inline.keep-declared-result, inline.keep-checked-result, inline.keep-operand-result, inline.drop-unused-result
#version 450
layout(location = 0) flat in int given;
layout(location = 0) out vec4 colour;
int count = 0;

void main() {
    precise float exact_result = gl_FragCoord.x * gl_FragCoord.y + gl_FragCoord.x;
    colour.r = exact_result * 2.0;
    float chosen;
    if (given < 0) {
        int none_result = 0;
        chosen = float(given / none_result);
    } else {
        chosen = 1.0;
    }
    colour.g = chosen;
    count++;
    int next_result = count;
    count++;
    colour.b = float(next_result - count);
    count++;
    colour.a = float(count);
}
