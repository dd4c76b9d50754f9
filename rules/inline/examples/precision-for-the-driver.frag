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

float scaled(float x) { return x * 4096.0; }

float sum() {
    float texel = scaled(texture2D(image, uv).r);
    float whole = scaled(float(count));
    return texel + whole + scaled(uv.x);
}

precision lowp float;

void main() {
    gl_FragColor = vec4(sum());
}
