// veto: there is no statement here
// veto: declared to be passed by reference
// veto: no temporary can hold the result
#version 450
#extension GL_EXT_spirv_intrinsics : require
float seed;

float both(inout float a, inout float b) { return a + b; }
float first = both(seed, seed);

spirv_instruction(id = 63) void copyMemory(spirv_by_reference float to, spirv_by_reference float from);
struct { float x; } load(out float a, out float b);

void exported() {
    copyMemory(seed, seed);
    float x = load(seed, seed).x;
}
