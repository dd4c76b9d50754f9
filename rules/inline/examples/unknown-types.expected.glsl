// An index converts to an integer whatever gave it, but nothing can hold a value of an unknown type.
// veto: needs its own copy of an argument
#version 450
int cells[4];
float total(vendorMatrix m) { return vendorSum(m) + 1.0; }

void main() {
    int index = int(vendorLane());
    int sum_1 = cells[index];
    int term = cells[0];
    sum_1 += term;
    cells[index] = sum_1;
    cells[0] = term;
    float sum = total(vendorLoad());
}
