package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** A constant that is worked out when the module is specialised. */
public final class OpSpecConstantOp extends Constant {
    OpSpecConstantOp() {}

    /** Its result, once all its operands are constants. */
    public @Nullable Evaluation evaluation() {
        return Evaluation.of(this);
    }
}
