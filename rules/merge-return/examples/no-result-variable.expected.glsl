// fires: merge-return.result-has-no-variable
#version 450

vendorMatrix pick(bool first) {
    if (first) return vendorLoad(0);
    return vendorLoad(1);
}
