package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** WGSL's {@code break if}, which ends a {@link Continuing}. */
public final class BreakIf extends Statement {
    public BreakIf(@Nullable Expression condition) {
        add(condition);
    }

    public Expression condition() {
        return operand(firstChild);
    }

    @Override
    protected SourceNode blank() {
        return new BreakIf(null);
    }
}
