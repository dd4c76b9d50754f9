#version 450
#extension GL_EXT_debug_printf : enable
layout(local_size_x = 32, local_size_y = 32) in;
layout(binding = 0) buffer B { float v[]; };
void main() {
    debugPrintfEXT("%f", v[0]);
    v[gl_GlobalInvocationID.x] *= 2.0;
}
