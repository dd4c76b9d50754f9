// An index converts to an integer whatever gave it, but nothing can hold a value of an unknown type.
// veto: needs its own copy of an argument
#version 450
int cells[4];

void add(inout int sum, inout int term) { sum += term; }
float total(vendorMatrix m) { return vendorSum(m) + 1.0; }

void main() {
    add(cells[vendorLane()], cells[0]);
    float sum = total(vendorLoad());
}
