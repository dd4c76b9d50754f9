// With no #version, a precision statement still counts. A texel is lowp, so it is not pasted into highp arithmetic.
// fires: inline.handle-is-weaker
precision highp float;
uniform sampler2D image;
varying vec2 uv;

float bright(highp sampler2D from) { return texture2D(from, uv).r * 1000.0; }

precision mediump float;

void main() {
    highp float wide = uv.x * 43758.5;
    gl_FragColor.r = fract(wide);
    highp vec4 c = texture2D(image, uv);
    gl_FragColor.g = c.r * 65536.0 + c.g;
    gl_FragColor.b = bright(image);
}
