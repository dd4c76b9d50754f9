package org.shaderules.source;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an expression would overtake, or escape from, if it were evaluated right before its statement. */
public final class Order {
    /** An earlier operand with more nodes than this is taken to conflict, which keeps a long statement linear. */
    private static final int LARGEST_OPERAND = 400;

    private Order() {}

    /** The outermost {@code &&}, {@code ||} or {@code ?:} that may skip it, or comma that it is an operand of. */
    public static @Nullable Expression wrapper(Expression expression) {
        Expression wrapper = null;
        for (Expression part = expression; part.parent instanceof Expression parent; part = up(part)) {
            boolean first = parent.firstChild == part;
            if (parent instanceof Binary binary && binary.operator() == Operator.COMMA) {
                wrapper = binary.top().operator() == Operator.COMMA ? binary.top() : binary;
            } else if (!first
                    && (parent instanceof Conditional
                            || (parent instanceof Binary binary
                                    && binary.operator().lazy()))) {
                wrapper = parent;
            }
        }
        return wrapper;
    }

    private static Expression up(Expression part) {
        return (Expression) Objects.requireNonNull(part.above());
    }

    /** The nearest thing before it in its statement that must stay before it: an effect, or a value that it may change. */
    public static @Nullable Expression obstacle(Expression expression, Footprint footprint) {
        if (footprint.empty()) {
            return null;
        }
        for (Expression part = expression; part.parent instanceof Expression; part = up(part)) {
            for (SourceNode before = part.previousSibling;
                    before instanceof Expression operand;
                    before = before.previousSibling) {
                List<Expression> values = Places.valuesIn(operand);
                for (int i = values.size() - 1; i >= 0; i--) {
                    Expression obstacle = obstacleIn(values.get(i), footprint);
                    if (obstacle != null) {
                        return obstacle;
                    }
                }
                if (mayBeReadOrWritten(operand) && Footprint.of(operand).conflictsWith(footprint)) {
                    return operand;
                }
            }
        }
        return null;
    }

    /** A builtin that we do not know may take a variable's value there and then, although we must leave it as a place. */
    private static boolean mayBeReadOrWritten(Expression operand) {
        return operand.parent instanceof BuiltinCall call
                && call.builtin().isUnknown()
                && operand.written()
                && !Places.isHandle(operand);
    }

    /** Goes backwards through a value, so that the effect that it finds is the last to happen. */
    private static @Nullable Expression obstacleIn(Expression value, Footprint footprint) {
        Footprint seen = new Footprint();
        Expression lastEffect = null;
        int budget = LARGEST_OPERAND;
        for (SourceNode node = value; node != null; node = node.preceding(value)) {
            seen.add(node);
            if (lastEffect == null && seen.writes() && node instanceof Expression effect) {
                lastEffect = effect;
            }
            if (budget-- == 0 && (value.constant() || value.type().isAbstract())) {
                return null;
            }
            if (budget < 0 || (lastEffect != null && seen.conflictsWith(footprint))) {
                return lastEffect != null ? lastEffect : value;
            }
        }
        return seen.conflictsWith(footprint) ? value : null;
    }

    /**
     * The assignment such as {@code x += e} around it whose target it may change. WGSL reads that target before {@code e}; GLSL
     * compilers read it after, so there is never one there.
     */
    public static @Nullable Assignment compoundAround(Expression expression, Footprint footprint) {
        return expression.statement() instanceof Evaluate statement
                        && expression.shader().wgsl()
                        && statement.expression() instanceof Assignment assignment
                        && assignment.operator() != null
                        && inValueOf(assignment, expression)
                        && Footprint.of(assignment.target()).conflictsWith(footprint)
                ? assignment
                : null;
    }

    private static boolean inValueOf(Assignment assignment, Expression expression) {
        Expression part = expression;
        while (part.parent != assignment && part.parent instanceof Expression) {
            part = up(part);
        }
        return part == assignment.value();
    }

    /** Whether anything else in its statement, apart from the statement's own assignment, may write what a footprint reads. */
    public static boolean disturbed(Expression expression, Footprint footprint) {
        Expression top = expression;
        while (top.parent instanceof Expression) {
            top = up(top);
        }
        Footprint others = new Footprint();
        int budget = LARGEST_OPERAND;
        for (SourceNode node = top;
                node != null;
                node = node == expression ? node.skipping(top) : node.following(top)) {
            if (budget-- == 0) {
                return true;
            }
            if (node != expression && !(node == top && node instanceof Write)) {
                others.add(node);
            }
        }
        return others.conflictsWith(footprint);
    }
}
