package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** {@code target = value}, or with an operator, {@code target += value}. */
public final class Assignment extends Write {
    private final @Nullable Operator operator;

    public Assignment(@Nullable Operator operator, Expression target, Expression value) {
        this(operator);
        add(target);
        add(value);
        setType(target.type());
    }

    private Assignment(@Nullable Operator operator) {
        this.operator = operator;
    }

    /** Null for a plain assignment. */
    public @Nullable Operator operator() {
        return operator;
    }

    public Expression value() {
        return operand(lastChild);
    }

    @Override
    @Internal
    public int precedence() {
        return 2;
    }

    @Override
    protected SourceNode blank() {
        return new Assignment(operator);
    }
}
