// fires: inline.callee-has-no-body, inline.result-has-no-variable
#version 450

float elsewhere(float x);

vendorMatrix pick(bool first) {
    if (first) return vendorLoad(0);
    return vendorLoad(1);
}

void main() {
    float sum = elsewhere(vendorSum(pick(true)));
}
