// fires: inline.keep-deep-result
#version 450
layout(location = 0) in float x;
layout(location = 0) out float y;

float folded(float v) {
    return sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(
        cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(v))))))))))))))))))))))))))))))));
}

void main() {
    y = sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(
        cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(folded(x)))))))))))))))))))))))))))))))));
}
