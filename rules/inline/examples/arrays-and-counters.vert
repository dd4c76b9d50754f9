// ES 100 cannot copy an array, and indexes only by constants and loop counters.
// fires: inline.argument-has-no-variable
#version 100
uniform sampler2D layers[3];
float weights[3];

void fill(out float all[3], float each) {
    for (int k = 0; k < 3; k++) all[k] = each;
}

float spoil(float all[3]) {
    weights[0] = 1.0;
    return all[0];
}

vec4 squared(sampler2D layer) {
    vec4 texel = texture2DLod(layer, vec2(0.5), 0.0);
    return texel * texel;
}

void main() {
    fill(weights, 0.5);
    gl_Position = vec4(spoil(weights));
    for (int i = 0; i < 2; i++) {
        gl_Position += squared(layers[i + 1]);
    }
}
