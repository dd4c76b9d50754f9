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
    mediump float value = float(level > 0.0);
    bool rises_result = rises();
    gl_FragColor.x = value * float(rises_result);
    highp float chosen;
    if (gain > 0.0) {
        bool rises_result_1 = rises();
        chosen = float(rises_result_1);
    } else {
        chosen = 1e6;
    }
    gl_FragColor.y = far * chosen;
}
