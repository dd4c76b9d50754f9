// With no main, anybody may call these with one variable twice.
// fires: isolate-aliases.two-parameters, isolate-aliases.touches-out-of-sight
#version 450
float exposure;

void elsewhere(out float value);
void both(inout float a, inout float b) { a += 1.0; b *= 2.0; }

void exported(inout float p, inout float q, float byValue) {
    both(p, byValue);
    float a = p;
    float b = q;
    both(a, b);
    p = a;
    q = b;
    float value;
    elsewhere(value);
    exposure = value;
}
