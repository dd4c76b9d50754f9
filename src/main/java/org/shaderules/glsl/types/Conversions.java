package org.shaderules.glsl.types;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Binary;
import org.shaderules.source.Expression;
import org.shaderules.source.Index;
import org.shaderules.source.Literal;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Member;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** The implicit conversions of every version and extension together: a valid shader uses only its own. */
public final class Conversions {
    /** More than any list of arguments can cost, yet safe to add up. */
    static final long IMPOSSIBLE = 1L << 32;

    private static final int PROMOTION = 1;
    private static final int WIDENING = 2;
    private static final int TO_FLOAT = 3;
    private static final int TO_DOUBLE = 4;
    private static final int CHANGE_OF_SIGN = 5;
    private static final int HALF_TO_FLOAT = 6;

    private Conversions() {}

    public static boolean exists(Type from, Type to) {
        return cost(from, to) < IMPOSSIBLE;
    }

    /** Whether two types are the same, as far as we can tell their lengths and template arguments. */
    public static boolean same(Type one, Type other) {
        if (one instanceof ArrayType a && other instanceof ArrayType b) {
            return (a.length() == b.length()
                            || a.length() == ArrayType.UNKNOWN_LENGTH
                            || b.length() == ArrayType.UNKNOWN_LENGTH)
                    && same(a.element(), b.element());
        }
        return one.equals(other);
    }

    /** Whether two types that may be the {@link #same} have lengths that are equal, or else written alike. */
    public static boolean surelySame(Type one, Type other) {
        return !(one instanceof ArrayType a && other instanceof ArrayType b)
                || (a.length() == b.length()
                        && (a.length() != ArrayType.UNKNOWN_LENGTH || alike(a.size(), b.size()))
                        && surelySame(a.element(), b.element()));
    }

    private static boolean alike(@Nullable Expression one, @Nullable Expression other) {
        return one != null && other != null && spelling(one).equals(spelling(other));
    }

    private static List<Object> spelling(Expression size) {
        List<Object> parts = new ArrayList<>();
        for (Expression part : size.all(Expression.class)) {
            parts.add(
                    switch (part) {
                        case Reference use -> use.target();
                        case Literal literal -> literal.spelling();
                        case Member member -> "." + member.name();
                        case Binary link -> link.operator();
                        case Index _ -> Index.class;
                        default -> part;
                    });
        }
        return parts;
    }

    /**
     * Whether some version or extension prefers one conversion of an argument to another, given their costs. Most pairs tie.
     * For a half, AMD's extension prefers a float and the one for explicit types a double, so each is better than the other.
     */
    static boolean better(long cost, long other) {
        return (cost < other && cost <= PROMOTION)
                || (cost == TO_FLOAT && other == TO_DOUBLE)
                || (cost == HALF_TO_FLOAT && other == PROMOTION);
    }

    /** 0 for the same type, and more for a conversion that overload resolution likes less. */
    static long cost(Type from, Type to) {
        Scalar source = from.scalar();
        Scalar target = to.scalar();
        if (source == null || target == null) {
            return same(from, to) ? 0 : IMPOSSIBLE;
        }
        return withScalar(from, target).equals(to) ? cost(source, target) : IMPOSSIBLE;
    }

    private static long cost(Scalar from, Scalar to) {
        if (from == to) {
            return 0;
        }
        if (from.bits() < Byte.SIZE || to.bits() < from.bits() || (from.floating() && !to.floating())) {
            return IMPOSSIBLE;
        }
        if (from.floating() || to == Scalar.I32) {
            return from == Scalar.U32 ? IMPOSSIBLE : from == Scalar.F16 && to == Scalar.F32 ? HALF_TO_FLOAT : PROMOTION;
        }
        if (to.floating()) {
            return to == Scalar.F64 ? TO_DOUBLE : TO_FLOAT;
        }
        return to.bits() > from.bits() ? WIDENING : to.unsigned() ? CHANGE_OF_SIGN : IMPOSSIBLE;
    }

    /** The scalar that both operands of an operator are converted to. */
    static Scalar common(Scalar one, Scalar other) {
        if (one.floating() != other.floating()) {
            Scalar real = one.floating() ? one : other;
            Scalar whole = one.floating() ? other : one;
            return whole.bits() <= real.bits() ? real : whole.bits() == Long.SIZE ? Scalar.F64 : Scalar.F32;
        }
        if (one.bits() != other.bits()) {
            return one.bits() > other.bits() ? one : other;
        }
        return one.unsigned() ? one : other;
    }

    /** The scalar, vector or matrix of the same shape. */
    static Type withScalar(Type shape, Scalar scalar) {
        if (shape instanceof VectorType vector) {
            return VectorType.of(scalar, vector.size());
        }
        return shape instanceof MatrixType matrix ? MatrixType.of(scalar, matrix.columns(), matrix.rows()) : scalar;
    }

    /** A scalar for 1, a vector up to 4. */
    public static Type ofWidth(Scalar scalar, int width) {
        return width == 1 ? scalar : width <= 4 ? VectorType.of(scalar, width) : OpaqueType.UNKNOWN;
    }

    public static boolean isUnknown(Type type) {
        return type instanceof OpaqueType opaque && opaque.equals(OpaqueType.UNKNOWN);
    }
}
