// Whatever default the driver picks for floats, a sampler's or an integer's may be lower.
// fires: inline.default-precision-is-unknown
#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D image;
uniform int count;
varying vec2 uv;

float sum() {
    float x = texture2D(image, uv).r;
    float texel = x * 4096.0;
    float x_1 = float(count);
    float whole = x_1 * 4096.0;
    return texel + whole + uv.x * 4096.0;
}

precision lowp float;

void main() {
    gl_FragColor = vec4(sum());
}
