package org.shaderules.source;

import org.shaderules.ir.Internal;

/** {@code condition ? whenTrue : whenFalse}. */
public final class Conditional extends Expression {
    public Conditional(Expression condition, Expression whenTrue, Expression whenFalse) {
        add(condition);
        add(whenTrue);
        add(whenFalse);
    }

    private Conditional() {}

    public Expression condition() {
        return operand(firstChild);
    }

    public Expression whenTrue() {
        return operand(condition().nextSibling);
    }

    public Expression whenFalse() {
        return operand(lastChild);
    }

    @Override
    @Internal
    public int precedence() {
        return 3;
    }

    @Override
    protected SourceNode blank() {
        return new Conditional();
    }
}
