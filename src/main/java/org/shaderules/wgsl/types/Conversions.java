package org.shaderules.wgsl.types;

import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** WGSL's automatic conversions, all of which start from an abstract number. */
public final class Conversions {
    private Conversions() {}

    public static boolean converts(Type from, Type to) {
        if (from instanceof ArrayType source && to instanceof ArrayType target && source.isAbstract()) {
            return source.length() == target.length() && converts(source.element(), target.element());
        }
        Scalar source = from.scalar();
        Scalar target = to.scalar();
        if (source == null || target == null) {
            return from.equals(to);
        }
        return converts(source, target) && withScalar(from, target).equals(to);
    }

    static boolean converts(Scalar from, Scalar to) {
        return from == to
                || (from == Scalar.ABSTRACT_INT && (to.integer() || to.floating()))
                || (from == Scalar.ABSTRACT_FLOAT && to.floating());
    }

    /** Whichever of the two the other converts to. */
    static @Nullable Scalar common(@Nullable Scalar one, @Nullable Scalar other) {
        if (one == null || other == null) {
            return null;
        }
        return converts(one, other) ? other : converts(other, one) ? one : null;
    }

    /** What an abstract type becomes where nothing asks for another. */
    static Type concrete(Type type) {
        if (type instanceof ArrayType array && array.isAbstract()) {
            return new ArrayType(concrete(array.element()), array.length());
        }
        Scalar scalar = type.scalar();
        return scalar == null ? type : withScalar(type, concrete(scalar));
    }

    static Scalar concrete(Scalar scalar) {
        return scalar == Scalar.ABSTRACT_INT ? Scalar.I32 : scalar == Scalar.ABSTRACT_FLOAT ? Scalar.F32 : scalar;
    }

    /** The scalar, vector or matrix of the same shape. */
    static Type withScalar(Type shape, Scalar scalar) {
        if (shape instanceof MatrixType matrix) {
            return MatrixType.of(scalar, matrix.columns(), matrix.rows());
        }
        return shape instanceof VectorType vector ? VectorType.of(scalar, vector.size()) : scalar;
    }

    static Type ofWidth(Scalar scalar, int width) {
        return width == 1 ? scalar : VectorType.of(scalar, width);
    }
}
