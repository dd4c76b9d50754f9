// fires: hoist.constant-context, hoist.no-variable-of-this-type
// veto: it would take a variable of type
#version 450
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t h[4]; int sides[2]; } data;

int count;

int[2] pair() {
    count++;
    return int[](count, 0);
}

void main() {
    data.h[0] = data.h[1] = data.h[2];
    count = pair().length();
}
