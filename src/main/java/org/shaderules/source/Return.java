package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** {@code return}, with or without a value. */
public final class Return extends Statement {
    public Return(@Nullable Expression value) {
        add(value);
    }

    public @Nullable Expression value() {
        return (Expression) firstChild;
    }

    @Override
    protected SourceNode blank() {
        return new Return(null);
    }
}
