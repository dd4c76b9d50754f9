#version 450
layout(location = 0) in float depth;
layout(location = 0) out vec4 colour;

float fog(float d) {
    if (d < 0.1) return 0.0; // clear up close
    return pow(d, 2.0);
}

void main() {
    colour = vec4(fog(depth));
}
