package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** An expression as a statement. In WGSL that is a call, a write, or the phony assignment {@code _ = e}. */
public final class Evaluate extends Statement {
    private final boolean phony;

    public Evaluate(@Nullable Expression expression, boolean phony) {
        this.phony = phony;
        add(expression);
    }

    public Expression expression() {
        return operand(lastChild);
    }

    public boolean phony() {
        return phony;
    }

    @Override
    protected SourceNode blank() {
        return new Evaluate(null, phony);
    }
}
