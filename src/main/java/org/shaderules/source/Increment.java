package org.shaderules.source;

import org.shaderules.ir.Internal;

/** {@code ++} (the operator is ADD) or {@code --} (SUBTRACT), before or after its target. */
public final class Increment extends Write {
    private final Operator operator;
    private final boolean prefix;

    public Increment(Operator operator, boolean prefix, Expression target) {
        this(operator, prefix);
        add(target);
        setType(target.type());
    }

    private Increment(Operator operator, boolean prefix) {
        this.operator = operator;
        this.prefix = prefix;
    }

    public Operator operator() {
        return operator;
    }

    public boolean prefix() {
        return prefix;
    }

    @Override
    @Internal
    public int precedence() {
        return prefix ? Operator.NEGATE.precedence() : super.precedence();
    }

    @Override
    protected SourceNode blank() {
        return new Increment(operator, prefix);
    }
}
