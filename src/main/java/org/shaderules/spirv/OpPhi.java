package org.shaderules.spirv;

/** A value that depends on the block that control came from. */
public final class OpPhi extends Instruction {
    /** From here on come pairs of a value and the label of a predecessor. */
    public static final int FIRST_PAIR = 3;

    OpPhi() {}

    public int incomingCount() {
        return (wordCount() - FIRST_PAIR) / 2;
    }

    public static int valuePosition(int incoming) {
        return FIRST_PAIR + 2 * incoming;
    }

    public static int parentPosition(int incoming) {
        return valuePosition(incoming) + 1;
    }
}
