// A value with no precision of its own takes that of what consumes it, and a variable must have one.
#version 100
uniform mediump float gain;
uniform highp float far;
mediump float level;

bool rises() {
    level += gain;
    return level > 1.0;
}

void main() {
    gl_FragColor.x = float(level > 0.0) * float(rises());
    gl_FragColor.y = far * (gain > 0.0 ? float(rises()) : 1e6);
}
