package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A prefix operator other than an increment. */
public final class Unary extends Expression {
    private final Operator operator;

    public Unary(Operator operator, @Nullable Expression operand) {
        this.operator = operator;
        add(operand);
    }

    public Operator operator() {
        return operator;
    }

    /** Whether it is WGSL's {@code &} or {@code *}. */
    public boolean indirect() {
        return operator == Operator.ADDRESS_OF || operator == Operator.DEREFERENCE;
    }

    public Expression operand() {
        return operand(firstChild);
    }

    @Override
    @Internal
    public int precedence() {
        return operator.precedence();
    }

    @Override
    protected SourceNode blank() {
        return new Unary(operator, null);
    }
}
