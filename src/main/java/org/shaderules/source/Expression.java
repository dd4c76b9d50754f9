package org.shaderules.source;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** Something that has a value. Parentheses are not nodes: they belong to the tokens of the node around them. */
public abstract class Expression extends SourceNode {
    private Type type = OpaqueType.UNKNOWN;

    /** The type of its value, before any implicit conversion. A variable has the type that it holds. */
    public final Type type() {
        return type;
    }

    @Internal
    public final void setType(Type type) {
        this.type = type;
    }

    /** Notes that its author put it in parentheses, which reformatting keeps. */
    @Internal
    public final void markParenthesized() {
        flags |= PARENTHESIZED;
    }

    @Internal
    public final boolean parenthesized() {
        return (flags & PARENTHESIZED) != 0;
    }

    /** On the scale of {@link Operator#precedence}. */
    @Internal
    public int precedence() {
        return 16;
    }

    /** The statement that it is part of. */
    public final @Nullable Statement statement() {
        return enclosing(Statement.class);
    }

    /** What kind of place it has in its statement. */
    public final Position position() {
        return Position.of(this);
    }

    /** Whether it writes nothing, so that leaving it out changes nothing. */
    public final boolean pure() {
        if (this instanceof Binary end && end.endsLongChain()) {
            return LongChains.answer(
                    end,
                    LongChains.Question.PURE,
                    Expression::pure,
                    (left, link) -> left && link.right().pure());
        }
        return !Footprint.of(this).writes();
    }

    /** Whether it is only a constant, a variable or a part of one, and so costs nothing to write twice. */
    public final boolean repeatable() {
        Expression part = this;
        while (part instanceof Access access) {
            if (access instanceof Index element && !element.index().repeatable()) {
                return false;
            }
            part = access.base();
        }
        return part instanceof Reference
                || part.constant()
                || (part instanceof Unary unary
                        && unary.indirect()
                        && unary.operand().repeatable());
    }

    /** Whether this very node, apart from its operands, writes something. */
    public boolean effectful() {
        return false;
    }

    /**
     * Whether it is a statement of its own: all of one, or for a call, all that a statement assigns, declares or returns. Each
     * part of a comma-separated loop header counts as a statement.
     */
    public final boolean alone() {
        if (parent instanceof Binary list && list.operator() == Operator.COMMA) {
            return list.top().operator() == Operator.COMMA
                    && list.top().parent instanceof Evaluate header
                    && header.parent instanceof Loop;
        }
        if (parent instanceof Evaluate || !(this instanceof Invocation)) {
            return parent instanceof Evaluate;
        }
        if (parent instanceof Variable variable) {
            return function != null && variable.enclosing(DeclaredCondition.class) == null;
        }
        return parent instanceof Return
                || (parent instanceof Assignment assignment
                        && assignment.operator() == null
                        && assignment.value() == this
                        && assignment.alone());
    }

    /** Whether it names storage that is written or pointed at, rather than a value. */
    public final boolean written() {
        Expression place = this;
        while (place.parent instanceof Access access && access.base() == place && !Places.holdsAddress(place)) {
            place = access;
        }
        return Places.namedNotRead(place);
    }

    /** The precision that it is worked out in, where precision matters. */
    public final @Nullable String precision() {
        Language language = shader().language();
        return language.allows(Feature.PRECISION) ? language.precisionOf(this) : null;
    }

    /** Whether a compiler can work out its value: it has only literals, constants and builtins without effects. */
    public final boolean constant() {
        if (this instanceof Binary end && end.endsLongChain()) {
            return end.right().constant()
                    && LongChains.answer(
                            end,
                            LongChains.Question.CONSTANT,
                            Expression::constant,
                            (left, link) -> left && link.right().constant());
        }
        return Constants.constant(this, variable -> false);
    }

    /** Whether it would be constant if some variables were. */
    public final boolean constantGiven(Predicate<Variable> assumed) {
        return Constants.constant(this, assumed);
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
