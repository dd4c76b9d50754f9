// A caller moves below the globals that a pasted body names, but never to where its default precision is another.
// fires: inline.precision-would-change
#version 100
precision highp float;

float near();
highp float far();

void main() {
    float depth = gl_FragCoord.z;
    gl_FragColor = vec4((depth - near()) / far());
}

uniform float nearPlane;
float near() { return nearPlane; }

precision lowp float;
uniform highp float farPlane;
highp float far() { return farPlane; }
