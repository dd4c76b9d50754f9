struct sinCos_Result {
    float s;
    float c;
};

// With no entry point, unseen callers need the old signature.
sinCos_Result sinCos_lowered(float angle) {
    float s;
    float c;
    s = sin(angle);
    c = cos(angle);
    return sinCos_Result(s, c);
}

void sinCos(float angle, out float s, out float c) {
    sinCos_Result sinCos_result = sinCos_lowered(angle);
    s = sinCos_result.s;
    c = sinCos_result.c;
}

vec2 direction(float angle) {
    vec2 d;
    sinCos_Result sinCos_result = sinCos_lowered(angle);
    d.y = sinCos_result.s;
    d.x = sinCos_result.c;
    return d;
}
