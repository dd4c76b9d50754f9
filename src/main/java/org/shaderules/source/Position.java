package org.shaderules.source;

import java.util.Objects;

/** What stands between an expression and a place where a statement could go right before it. */
public enum Position {
    /** Nothing: a statement can go before the one that holds it. */
    PLAIN,
    /** It is in the first part of a {@code for}, and a statement before the loop would not do. */
    LOOP_INITIALIZER,
    /** It is in the condition of a {@code for} or a {@code while}. */
    LOOP_CONDITION,
    LOOP_STEP,
    /** It is in the condition of a {@code do}. */
    DO_CONDITION,
    ELSE_IF,
    /** It initialises a variable that is not the first of its declaration. */
    LATER_VARIABLE,
    /** It is in the header of a WGSL statement whose {@code @diagnostic} would not cover a statement before it. */
    FILTERED,
    /** A constant is required there, or it is not evaluated at all. */
    CONSTANT,
    /** It is outside every function. */
    GLOBAL;

    static Position of(Expression expression) {
        if (expression.function == null) {
            return GLOBAL;
        }
        SourceNode part = expression;
        SourceNode parent = Objects.requireNonNull(part.parent);
        boolean later = false;
        boolean runs = false;
        while (!(parent instanceof Block || parent instanceof Loop || parent instanceof Arm)) {
            // Many versions and extensions let a builtin's constant argument vary, and a call or a write shows that it
            // does.
            runs |= part instanceof Call || part instanceof Write;
            if (needsConstant(parent, part) && !(runs && parent instanceof BuiltinCall)) {
                return CONSTANT;
            }
            later |= part instanceof Variable && part.previousSibling instanceof Variable;
            part = part.above() instanceof Binary top ? top : parent;
            parent = Objects.requireNonNull(part.parent);
        }
        if (Filters.coverHeader(
                parent instanceof Block
                        ? part
                        : parent instanceof Arm ? Objects.requireNonNull(parent.parent) : parent)) {
            return FILTERED;
        }
        if (parent instanceof Loop loop) {
            return inLoop(loop, part, later);
        }
        if (part instanceof Attribute) {
            return CONSTANT;
        }
        return parent instanceof Arm arm && arm.chained() ? ELSE_IF : later ? LATER_VARIABLE : PLAIN;
    }

    private static boolean needsConstant(SourceNode parent, SourceNode part) {
        if (parent instanceof Variable variable) {
            return variable.kind() == Variable.Kind.CONST || variable.kind() == Variable.Kind.OVERRIDE;
        }
        if (parent instanceof BuiltinCall call && part instanceof Expression argument) {
            return call.builtin().constants() != 0 && call.builtin().needsConstant(call.positionOf(argument));
        }
        return parent instanceof Attribute
                || parent instanceof ArraySize
                || parent instanceof TypeName
                || parent instanceof Case
                || parent instanceof Verbatim
                || (parent instanceof Length length && length.constant());
    }

    private static Position inLoop(Loop loop, SourceNode part, boolean later) {
        // ES 100 promises only loops that count between constants. One whose header calls something is beyond that
        // already.
        boolean counted = loop.form() == Loop.Form.FOR
                && !loop.shader().language().allows(Feature.FREE_LOOPS)
                && part.all(Call.class).isEmpty()
                && part.all(Write.class).stream().allMatch(Write::alone);
        if (counted) {
            return CONSTANT;
        }
        if (part == loop.initializer()) {
            return part instanceof Declare && !later ? PLAIN : LOOP_INITIALIZER;
        }
        return part == loop.step() ? LOOP_STEP : loop.form() == Loop.Form.DO ? DO_CONDITION : LOOP_CONDITION;
    }
}
