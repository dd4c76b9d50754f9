package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** Two operands and an operator, the comma included. */
public final class Binary extends Expression {
    private static final int LONG_CHAIN = 16;

    private final Operator operator;

    LongChains.@Nullable Answers answers;

    @Nullable
    Binary top;

    public Binary(Operator operator, @Nullable Expression left, @Nullable Expression right) {
        this.operator = operator;
        add(left);
        add(right);
    }

    public Operator operator() {
        return operator;
    }

    public Expression left() {
        return operand(firstChild);
    }

    public Expression right() {
        return operand(lastChild);
    }

    /** Whether so many operators lie on its left that {@link LongChains} should answer for it. */
    @Internal
    public boolean endsLongChain() {
        int links = 0;
        for (SourceNode part = this; part instanceof Binary && links < LONG_CHAIN; part = part.firstChild) {
            links++;
        }
        return links == LONG_CHAIN && attached();
    }

    /** The outermost operator that this one is the leftmost part of. Remembered, so that a long sum is not a long climb. */
    Binary top() {
        if (top != null) {
            return top;
        }
        Binary found = this;
        while (found.top == null && found.parent instanceof Binary outer && outer.firstChild == found) {
            found = outer;
        }
        Binary end = found.top == null ? found : found.top;
        if (attached()) {
            for (SourceNode link = this; link != found && link instanceof Binary binary; link = link.parent) {
                binary.top = end;
            }
        }
        return end;
    }

    @Override
    @Internal
    public int precedence() {
        return operator.precedence();
    }

    @Override
    protected SourceNode blank() {
        return new Binary(operator, null, null);
    }
}
