package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** An operation whose two operands may change places, so that one rule can speak for both orders. */
public abstract class Commutative extends Operation {
    private static final int LEFT = 3;
    private static final int RIGHT = 4;

    Commutative() {}

    /** The operand that is a constant, the right one if both are; null if neither is. */
    public final @Nullable Instruction fixed() {
        Instruction right = operandAt(RIGHT);
        Instruction candidate = right.constant() ? right : operandAt(LEFT);
        return candidate.constant() ? candidate : null;
    }

    /** The operand other than {@link #fixed}. */
    public final Instruction varying() {
        return operandAt(operandAt(RIGHT).constant() ? LEFT : RIGHT);
    }
}
