package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** An instruction that may compute on numbers: arithmetic, bits, comparisons, conversions and extended instructions. */
public abstract class Operation extends Instruction {
    Operation() {}

    /** Its result, if all its operands are constants and every device agrees on what they mean. */
    public final @Nullable Evaluation evaluation() {
        return Evaluation.of(this);
    }

    /** Whether a decoration says how it must be computed, as {@code precise} does in GLSL. */
    public final boolean strict() {
        return noContraction() || hasDecoration("FPFastMathMode") || hasDecoration("FPRoundingMode");
    }
}
