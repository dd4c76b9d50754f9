package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;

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

    /** Which of its incoming values is that of {@code parent}. */
    public int incomingFrom(Block parent) {
        int label = parent.id();
        for (int incoming = 0; incoming < incomingCount(); incoming++) {
            if (word(parentPosition(incoming)) == label) {
                return incoming;
            }
        }
        throw new Fault(origin(), this + " has no value for its predecessor %" + label);
    }

    public Instruction valueFrom(Block parent) {
        return operandAt(valuePosition(incomingFrom(parent)));
    }

    /** The one value that it can have, if there is just one. That value dominates it. */
    public @Nullable Instruction soleValue() {
        Block block = block();
        Instruction only = block == null || block.unreachable() ? null : onlyValue(false);
        return only != null && only.block() == block ? null : only;
    }

    /** The one value that it can have besides undefined ones, if there is just one. That value may not dominate it. */
    public @Nullable Instruction onlyDefinedValue() {
        return onlyValue(true);
    }

    private @Nullable Instruction onlyValue(boolean besidesUndefined) {
        Instruction only = null;
        for (int incoming = 0; incoming < incomingCount(); incoming++) {
            Instruction value = operandAt(valuePosition(incoming));
            if (value == this || value == only || (besidesUndefined && value instanceof OpUndef)) {
                continue;
            }
            if (!blockAt(parentPosition(incoming)).unreachable()) {
                if (only != null) {
                    return null;
                }
                only = value;
            }
        }
        return only;
    }
}
