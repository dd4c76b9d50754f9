// ES 100 cannot copy an array, and indexes only by constants and loop counters.
// fires: inline.argument-has-no-variable
#version 100
uniform sampler2D layers[3];
float weights[3];

float spoil(float all[3]) {
    weights[0] = 1.0;
    return all[0];
}

void main() {
    for (int k = 0; k < 3; k++) weights[k] = 0.5;
    gl_Position = vec4(spoil(weights));
    for (int i = 0; i < 2; i++) {
        vec4 texel = texture2DLod(layers[i + 1], vec2(0.5), 0.0);
        gl_Position += texel * texel;
    }
}
