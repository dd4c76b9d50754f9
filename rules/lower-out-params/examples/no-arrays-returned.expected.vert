// veto: a value of the type of weights cannot be returned here
// veto: no field can hold the result of corner
#version 100
void weigh(out float weights[2]) {
    weights[0] = 0.25;
    weights[1] = 0.75;
}

struct Corner { float x; } corner(out float y) {
    y = 1.0;
    return Corner(0.0);
}

void main() {
    float weights[2];
    weigh(weights);
    gl_Position = vec4(corner(weights[0]).x, weights[0], weights[1], 1.0);
}
