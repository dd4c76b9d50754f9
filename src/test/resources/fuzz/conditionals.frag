#version 300 es
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#if defined(GL_ES) && QUALITY > 1 || !defined LOW && (0x10 >> 2) % 3 != ~1
#  define STEPS 4
#elif QUALITY * 2 / 1 - 010 <= -1
#  error too low
#else
#  ifndef STEPS
#    define STEPS (QUALITY + 1)
#  endif
#endif
#ifdef GL_OES_standard_derivatives
#extension GL_OES_standard_derivatives : enable
#endif
out vec4 color; // the result \
of this stage
float march(float t) {
    for (int i = 0; i < STEPS; i++) {
#if 0
        it's not code
#else
        if (t > 2.0) return t;
#endif
        t += 0.5;
    }
    return 0.0;
}
void main() { color = vec4(march(gl_FragCoord.x)); }
