// fires: inline.keep-declared-result, inline.keep-checked-result, inline.keep-operand-result, inline.drop-unused-result
#version 450
layout(location = 0) flat in int given;
layout(location = 0) out vec4 colour;
int count = 0;

precise float exact(float a, float b) { return a * b + a; }
int none() { return 0; }
int next() { count++; return count; }

void main() {
    colour.r = exact(gl_FragCoord.x, gl_FragCoord.y) * 2.0;
    colour.g = given < 0 ? float(given / none()) : 1.0;
    colour.b = float(next() - next());
    next();
    colour.a = float(count);
}
