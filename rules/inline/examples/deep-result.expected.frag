// fires: inline.keep-deep-result
#version 450
layout(location = 0) in float x;
layout(location = 0) out float y;

void main() {
    float folded_result = sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(
        cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(x))))))))))))))))))))))))))))))));
    y = sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(sin(
        cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(cos(folded_result))))))))))))))))))))))))))))))));
}
