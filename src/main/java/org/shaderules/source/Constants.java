package org.shaderules.source;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;

/** Tells constant expressions, and works out those that come to one number. */
final class Constants {
    /** Constants defined by constants are followed this far, which bounds both the stack and the time. */
    private static final int DEEPEST = 400;

    private final MutableMap<Variable, Optional<Number>> known = new UnifiedMap<>(0);
    private int depth;

    private Constants() {}

    /** Looks at right operands first, so that a long sum is usually settled at its top. */
    static boolean constant(Expression expression, Predicate<Variable> assumed) {
        SourceNode node = expression;
        while (mayBeConstant(node) || (node instanceof Reference use && assumed.test(use.target()))) {
            if (node.lastChild != null && !(node instanceof Length length && sized(length))) {
                node = node.lastChild;
                continue;
            }
            while (node != expression && node.previousSibling == null) {
                node = Objects.requireNonNull(node.parent);
            }
            if (node == expression) {
                return true;
            }
            node = Objects.requireNonNull(node.previousSibling);
        }
        return false;
    }

    private static boolean sized(Length length) {
        return !(length.base().type() instanceof ArrayType array) || array.length() != ArrayType.UNKNOWN_LENGTH;
    }

    private static boolean mayBeConstant(SourceNode node) {
        if (node instanceof Reference reference) {
            Variable.Kind kind = reference.target().kind();
            return kind == Variable.Kind.CONST || kind == Variable.Kind.OVERRIDE;
        }
        if (node instanceof BuiltinCall call) {
            return call.effect() == Effect.NONE && call.builtin().outputs() == 0;
        }
        return !(node instanceof Call || node instanceof Write || node instanceof DeclaredCondition);
    }

    static @Nullable Number valueOf(Expression expression) {
        if (expression instanceof Binary end && end.endsLongChain() && valueOf(end.right()) != null) {
            return LongChains.<Optional<Number>>answer(
                            end,
                            LongChains.Question.VALUE,
                            first -> Optional.ofNullable(valueOf(first)),
                            (left, link) -> left.map(known -> linked(link, known, valueOf(link.right()))))
                    .orElse(null);
        }
        return expression instanceof Literal literal ? parse(literal) : new Constants().value(expression);
    }

    private @Nullable Number value(Expression expression) {
        Scalar scalar = expression.type().scalar();
        if (scalar == null || expression.type() instanceof MatrixType || depth > DEEPEST) {
            return null;
        }
        depth++;
        Number value = unconverted(expression);
        depth--;
        return value == null ? null : convert(value, scalar);
    }

    private @Nullable Number unconverted(Expression expression) {
        if (expression instanceof Literal literal) {
            return parse(literal);
        }
        if (expression instanceof Reference reference) {
            return variable(reference.target());
        }
        if (expression instanceof Unary unary) {
            Number operand = value(unary.operand());
            return operand == null ? null : apply(unary.operator(), operand);
        }
        if (expression instanceof Binary binary) {
            return chain(binary);
        }
        if (expression instanceof Conditional choice) {
            Number condition = value(choice.condition());
            return condition == null
                    ? null
                    : value(condition.longValue() != 0 ? choice.whenTrue() : choice.whenFalse());
        }
        if (expression instanceof Member member) {
            return member.swizzle() ? value(member.base()) : null;
        }
        if (expression instanceof Length length) {
            return length(length.base().type());
        }
        if (expression instanceof Construct construct) {
            return common(construct);
        }
        return expression instanceof BuiltinCall call ? builtin(call) : null;
    }

    private @Nullable Number variable(Variable variable) {
        Expression initializer = variable.initializer();
        if (variable.kind() != Variable.Kind.CONST || initializer == null) {
            return null;
        }
        Optional<Number> value = known.get(variable);
        if (value == null) {
            value = Optional.ofNullable(value(initializer));
            known.put(variable, value);
        }
        return value.orElse(null);
    }

    private static @Nullable Number length(Type type) {
        if (type instanceof ArrayType array) {
            return array.length() == ArrayType.UNKNOWN_LENGTH ? null : (Number) (long) array.length();
        }
        if (type instanceof MatrixType matrix) {
            return (long) matrix.columns();
        }
        return type instanceof VectorType vector ? (Number) (long) vector.size() : null;
    }

    private @Nullable Number common(Construct construct) {
        List<Expression> arguments = construct.arguments();
        Number common = arguments.isEmpty() ? (Number) 0L : valueAs(arguments.get(0), construct);
        for (int i = 1; i < arguments.size() && common != null; i++) {
            if (!common.equals(valueAs(arguments.get(i), construct))) {
                return null;
            }
        }
        return common;
    }

    /** The value of an operand, converted to the scalar of the expression that takes it. */
    private @Nullable Number valueAs(Expression operand, Expression taker) {
        Number value = value(operand);
        Scalar from = operand.type().scalar();
        Scalar to = taker.type().scalar();
        if (value == null || from == null || to == null) {
            return null;
        }
        if (!(value instanceof Double real)) {
            return to.floating() && from.unsigned() && value.longValue() < 0 ? null : convert(value, to);
        }
        // Out of range, GLSL leaves the result undefined and WGSL clamps it.
        double bound = Math.scalb(1.0, to.unsigned() && to.bits() < Long.SIZE ? to.bits() : to.bits() - 1);
        boolean fits = !to.integer() || (real < bound && real >= (to.unsigned() ? 0 : -bound));
        return fits ? agreed(convert(real, to), convert(rounded(real, from), to), to) : null;
    }

    /** Some compilers work out floats in doubles, and some round at each step. We know only what both come to. */
    private static @Nullable Number agreed(@Nullable Number wide, @Nullable Number narrow, Scalar type) {
        boolean agree = (wide instanceof Double a && narrow instanceof Double b)
                ? rounded(a, type) == rounded(b, type)
                : Objects.equals(wide, narrow);
        return agree ? wide : null;
    }

    private static double rounded(double value, Scalar type) {
        return type == Scalar.F32
                ? (float) value
                : type == Scalar.F16 ? Float.float16ToFloat(Float.floatToFloat16((float) value)) : value;
    }

    private @Nullable Number builtin(BuiltinCall call) {
        Expression first = call.first();
        Expression second = call.second();
        boolean least = call.name().equals("min");
        if (first == null || second == null || !(least || call.name().equals("max"))) {
            return null;
        }
        Number a = valueAs(first, call);
        Number b = valueAs(second, call);
        return a == null || b == null ? null : (a.doubleValue() < b.doubleValue()) == least ? a : b;
    }

    private @Nullable Number chain(Binary top) {
        MutableList<Number> rights = new FastList<>();
        Expression left = top;
        for (; left instanceof Binary link; left = link.left()) {
            Number right = value(link.right());
            if (right == null) {
                return null;
            }
            rights.add(right);
        }
        Number value = value(left);
        for (int i = rights.size() - 1; i >= 0 && value != null; i--) {
            Binary link = (Binary) Objects.requireNonNull(left.parent);
            value = linked(link, value, rights.get(i));
            left = link;
        }
        return value;
    }

    private static @Nullable Number linked(Binary link, Number left, @Nullable Number right) {
        Scalar scalar = link.type().scalar();
        Number result = right == null || link.type() instanceof MatrixType ? null : apply(link, left, right);
        return result == null || scalar == null ? null : convert(result, scalar);
    }

    private static @Nullable Number apply(Operator operator, Number operand) {
        return switch (operator) {
            case PLUS -> operand;
            case NEGATE -> operand instanceof Double real ? (Number) (-real) : (Number) (-operand.longValue());
            case NOT -> truth(operand.longValue() == 0);
            case COMPLEMENT -> ~operand.longValue();
            default -> null;
        };
    }

    private static @Nullable Number apply(Binary link, Number left, Number right) {
        Operator operator = link.operator();
        Scalar leftType = link.left().type().scalar();
        Scalar rightType = link.right().type().scalar();
        if (leftType == null || rightType == null) {
            return null;
        }
        if (left instanceof Double || right instanceof Double) {
            // An integer or an abstract number takes the type of the other operand.
            Scalar a = leftType.floating() && leftType != Scalar.ABSTRACT_FLOAT ? leftType : rightType;
            Scalar b = rightType.floating() && rightType != Scalar.ABSTRACT_FLOAT ? rightType : leftType;
            double x = left.doubleValue();
            double y = right.doubleValue();
            return agreed(
                    real(operator, x, y), real(operator, rounded(x, a), rounded(y, b)), a.bits() > b.bits() ? a : b);
        }
        long a = left.longValue();
        long b = right.longValue();
        boolean negative = a < 0 || b < 0;
        // With a sign bit set, these would depend on the conversion to unsigned.
        boolean ambiguous = negative && (leftType.unsigned() || rightType.unsigned());
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 || ambiguous ? null : (Number) (a / b);
            case REMAINDER -> b == 0 || negative ? null : (Number) (a % b);
            case SHIFT_LEFT -> b < 0 || b >= leftType.bits() ? null : (Number) (a << b);
            case SHIFT_RIGHT ->
                b < 0 || b >= leftType.bits() ? null : (Number) (leftType.unsigned() ? a >>> b : a >> b);
            case BIT_AND, AND -> a & b;
            case BIT_OR, OR -> a | b;
            case BIT_XOR, XOR -> a ^ b;
            default -> ambiguous ? null : compare(operator, Long.compare(a, b));
        };
    }

    private static @Nullable Number real(Operator operator, double a, double b) {
        return switch (operator) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> b == 0 ? null : (Number) (a / b);
            default -> compare(operator, a < b ? -1 : a > b ? 1 : 0);
        };
    }

    private static @Nullable Number compare(Operator operator, int order) {
        return switch (operator) {
            case EQUAL -> truth(order == 0);
            case NOT_EQUAL -> truth(order != 0);
            case LESS -> truth(order < 0);
            case GREATER -> truth(order > 0);
            case LESS_EQUAL -> truth(order <= 0);
            case GREATER_EQUAL -> truth(order >= 0);
            default -> null;
        };
    }

    private static Number truth(boolean value) {
        return value ? 1L : 0L;
    }

    private static Number convert(Number value, Scalar type) {
        if (type == Scalar.BOOL) {
            return truth(value.doubleValue() != 0);
        }
        if (type.floating()) {
            return value.doubleValue();
        }
        int spare = Long.SIZE - type.bits();
        long shifted = value.longValue() << spare;
        return type.unsigned() ? shifted >>> spare : shifted >> spare;
    }

    private static @Nullable Number parse(Literal literal) {
        Scalar type = literal.type().scalar();
        String text = literal.spelling().toLowerCase(Locale.ROOT);
        if (type == null || type == Scalar.BOOL) {
            return type == null ? null : truth(text.equals("true"));
        }
        boolean hex = text.startsWith("0x");
        boolean hexDigitsLast = hex && text.indexOf('p') < 0;
        int end = text.length();
        while (end > 1
                && text.charAt(end - 1) != '.'
                && Character.digit(text.charAt(end - 1), hexDigitsLast ? 16 : 10) < 0) {
            end--;
        }
        String digits = text.substring(0, end);
        try {
            if (type.floating()) {
                return Double.parseDouble(hexDigitsLast ? digits + "p0" : digits);
            }
            int radix = hex ? 16 : digits.startsWith("0") ? 8 : 10;
            return convert(Long.parseUnsignedLong(digits.substring(hex ? 2 : 0), radix), type);
        } catch (NumberFormatException outOfRange) {
            return null;
        }
    }
}
