// fires: inline.copy-effect, inline.copy-written, inline.copy-derivative, inline.copy-long-constant
// fires: inline.copy-converted-output, inline.copy-shared-output
#version 450
layout(location = 0) in float depth;
layout(location = 0) out vec4 colour;
layout(std430, binding = 0) buffer Data { int hits; };

float twice(float v) { return v + v; }
float near(bool wanted, float slope) { return wanted ? slope : 0.0; }
float halved(float v) { v *= 0.5; return v; }
void count(out int n) { n = 1; n += 2; }

void main() {
    float x = depth;
    colour.r = twice(x++);
    colour.g = near(x > 1.0, dFdx(x));
    colour.b = halved(x) + x * twice(1.0 / 3.0);
    count(colour.a);
    count(hits);
}
