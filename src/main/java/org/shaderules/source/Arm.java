package org.shaderules.source;

import java.util.Objects;

/** One {@code if} of a chain. Its children are attributes, a condition and a body; the {@code else} before it is not its own. */
public final class Arm extends SourceNode {
    public Expression condition() {
        return operand(child(Expression.class));
    }

    public Block body() {
        return (Block) Objects.requireNonNull(lastChild);
    }

    /** Whether it is an {@code else if}. */
    public boolean chained() {
        return previousSibling instanceof Arm;
    }

    @Override
    protected SourceNode blank() {
        return new Arm();
    }
}
