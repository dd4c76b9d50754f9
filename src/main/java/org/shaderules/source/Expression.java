package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** Something that has a value. Parentheses are not nodes: they belong to the tokens of the node around them. */
public abstract class Expression extends SourceNode {
    private Type type = OpaqueType.UNKNOWN;

    /** The type of its value, before any implicit conversion. A variable has the type that it holds. */
    public final Type type() {
        return type;
    }

    public final void setType(Type type) {
        this.type = type;
    }

    /** Notes that its author put it in parentheses, which reformatting keeps. */
    public final void markParenthesized() {
        flags |= PARENTHESIZED;
    }

    public final boolean parenthesized() {
        return (flags & PARENTHESIZED) != 0;
    }

    /** On the scale of {@link Operator#precedence}. */
    public int precedence() {
        return 16;
    }

    /** The statement that it is part of. */
    public final @Nullable Statement statement() {
        return enclosing(Statement.class);
    }

    /** Whether a compiler can work out its value: it has only literals, constants and builtins without effects. */
    public final boolean constant() {
        return Constants.constant(this);
    }

    /** The value of a constant scalar, or of every component of a vector: a Long, a Double, or null if not known. */
    public final @Nullable Number constantValue() {
        return Constants.valueOf(this);
    }

    /** Whether it is a constant with this value in every component. True is 1. */
    public final boolean isEverywhere(double value) {
        Number known = constantValue();
        return known != null && known.doubleValue() == value;
    }

    /** The variable that it names, or names a member, element or component of. */
    public final @Nullable Variable root() {
        Expression part = this;
        while (part instanceof Access access) {
            part = access.base();
        }
        return part instanceof Reference reference ? reference.target() : null;
    }
}
