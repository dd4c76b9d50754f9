package org.shaderules.spirv;

/** One component of a constant operand. The opcode, not the type, says whether an integer has a sign. */
record Lane(Type type, long bits) {
    static final int MOST_OPERANDS = 3;

    int width() {
        return type.bits();
    }

    long signed() {
        return Numbers.signExtend(bits, width());
    }

    double real() {
        return Numbers.decode(type, bits).doubleValue();
    }

    static long truth(boolean value) {
        return value ? 1 : 0;
    }
}
