// With no entry point, unseen callers need the old signature.
void sinCos(float angle, out float s, out float c) {
    s = sin(angle);
    c = cos(angle);
}

vec2 direction(float angle) {
    vec2 d;
    sinCos(angle, d.y, d.x);
    return d;
}
