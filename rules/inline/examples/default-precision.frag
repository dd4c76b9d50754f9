// With no #version, a precision statement still counts. A texel is lowp, so it is not pasted into highp arithmetic.
// fires: inline.handle-is-weaker
precision highp float;
uniform sampler2D image;
varying vec2 uv;

float hash(float x) {
    float wide = x * 43758.5;
    return fract(wide);
}

float decode(vec4 c) { return c.r * 65536.0 + c.g; }

float bright(highp sampler2D from) { return texture2D(from, uv).r * 1000.0; }

precision mediump float;

void main() {
    gl_FragColor.r = hash(uv.x);
    gl_FragColor.g = decode(texture2D(image, uv));
    gl_FragColor.b = bright(image);
}
