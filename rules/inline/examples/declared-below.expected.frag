// A caller moves below the globals that a pasted body names, but never to where its default precision is another.
// fires: inline.precision-would-change
#version 100
precision highp float;
highp float far();

uniform float nearPlane;

void main() {
    float depth = gl_FragCoord.z;
    gl_FragColor = vec4((depth - nearPlane) / far());
}

precision lowp float;
uniform highp float farPlane;
highp float far() { return farPlane; }
