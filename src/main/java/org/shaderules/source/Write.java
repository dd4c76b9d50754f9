package org.shaderules.source;

/** An assignment or an increment. In WGSL it is always the whole of an {@link Evaluate}. */
public abstract class Write extends Expression {
    @Override
    public final boolean effectful() {
        return true;
    }

    /** What is written. */
    public final Expression target() {
        return operand(firstChild);
    }
}
