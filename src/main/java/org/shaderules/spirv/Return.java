package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** An OpReturn or OpReturnValue. */
public abstract class Return extends Terminator {
    Return() {}

    /** Null for OpReturn. */
    public @Nullable Instruction value() {
        return null;
    }

    @Override
    final @Nullable Nesting nesting() {
        boolean mayBeNested = function != null && function.body().census().returnMayBeNested;
        return mayBeNested ? super.nesting() : Nesting.OUTERMOST;
    }
}
