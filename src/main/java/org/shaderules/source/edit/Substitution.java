package org.shaderules.source.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Call;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Filters;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Order;
import org.shaderules.source.Reference;
import org.shaderules.source.Space;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;

/** Tells whether a callee's result can take the place of a call, with no variable between. */
final class Substitution {
    /** The most that an expression made by pasting may nest, in the units of {@link Depth#of}. */
    private static final int DEEPEST = 60 * Depth.LEVEL;

    private final Call call;
    private final Function callee;
    private final PastedConstants constants;

    Substitution(Call call) {
        this.call = call;
        callee = call.callee();
        constants = new PastedConstants(call);
    }

    /** A function's one expression, if returning that is all it does and it needs no braces. */
    static @Nullable Expression formulaOf(Function function) {
        return function.formula() == null || sealed(function) ? null : function.formula();
    }

    /** Whether a body sets something for the rest of its scope, and so must be pasted in braces of its own. */
    static boolean sealed(Function function) {
        Block body = Objects.requireNonNull(function.body());
        return !Filters.of(function).isEmpty()
                || body.firstChild() instanceof Attribute
                || body.children(Verbatim.class).stream().anyMatch(Verbatim::setsPrecision);
    }

    /** In WGSL merely naming a resource makes it part of the pipeline's layout. */
    static boolean namesResource(Expression value) {
        return value.all(Reference.class).stream()
                .anyMatch(use -> use.target().global() && use.target().space() != Space.PRIVATE);
    }

    /** Whether the callee is one expression, which can stand where the call does once its arguments are pasted. */
    boolean formulaFits() {
        Expression formula = formulaOf(callee);
        return formula != null
                && call.function() != null
                && !(call.parent() instanceof Evaluate)
                && resultFits(
                        formula,
                        !constants.dependsOnRunTime(formula),
                        mayBeStorage(formula) ? Footprint.of(call) : null)
                && Depth.of(formula) + Depth.around(call) < DEEPEST;
    }

    private static boolean mayBeStorage(Expression value) {
        return value instanceof Reference
                || value instanceof Access
                || (value instanceof Unary unary && unary.indirect());
    }

    /** Whether a result, with the arguments pasted into it, can take the call's place with no variable between. */
    boolean resultFits(Expression result) {
        return resultFits(result, result.constant(), mayBeStorage(result) ? Footprint.of(result) : null)
                && (call.alone() || Depth.of(result) + Depth.around(call) < DEEPEST);
    }

    /** @param storage what the result reads, if it names storage, which would be read only when it is used */
    private boolean resultFits(Expression result, boolean constant, @Nullable Footprint storage) {
        boolean stored = call.alone() && !(call.parent() instanceof Variable variable && variable.has("const"));
        boolean convertible =
                result.type().equals(callee.returnType()) || callee.returnType().scalar() != null;
        return convertible
                && callee.attributes().stream().noneMatch(Workshop::qualifiesValue)
                && (!constant || stored || constants.takesConstant(call))
                && (stored
                        || call.shader().language().comparePrecision(result, callee, callee.returnType()) == 0
                        || (constant && PastedConstants.hasPrecisionOf(call, callee.precision())))
                && (storage == null || stored || !Order.disturbed(call, storage));
    }
}
