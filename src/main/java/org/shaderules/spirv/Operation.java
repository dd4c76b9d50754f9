package org.shaderules.spirv;

import java.util.Arrays;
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

    /** Whether a value is a constant of floats whose power, and that of its reciprocal, stay in range at this precision. */
    public final boolean hasRoomFor(Instruction value, int power) {
        long[] bits = value instanceof Constant known ? known.componentBits() : null;
        Type scalar = value.typeAt(1).scalar();
        if (bits == null || scalar == null || !scalar.floating()) {
            return false;
        }
        int width = relaxedPrecision() ? Short.SIZE : scalar.bits();
        return Arrays.stream(bits)
                .allMatch(each -> FloatArithmetic.hasNormalPowers(new Lane(scalar, each).real(), power, width));
    }
}
