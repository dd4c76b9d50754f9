package org.shaderules.wgsl.types;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Field;
import org.shaderules.source.MatrixType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** WGSL's automatic conversions, all of which start from an abstract number. */
public final class Conversions {
    private Conversions() {}

    public static boolean converts(Type from, Type to) {
        if (from instanceof ArrayType source && to instanceof ArrayType target && source.isAbstract()) {
            return source.length() == target.length() && converts(source.element(), target.element());
        }
        if (from instanceof Struct source && to instanceof Struct target && source.isAbstract()) {
            return convertsByField(source.fields(), target.fields());
        }
        Scalar source = from.scalar();
        Scalar target = to.scalar();
        if (source == null || target == null) {
            return from.equals(to);
        }
        return converts(source, target) && withScalar(from, target).equals(to);
    }

    private static boolean convertsByField(List<Field> from, List<Field> to) {
        return from.size() == to.size()
                && IntStream.range(0, from.size())
                        .allMatch(i -> from.get(i).name().equals(to.get(i).name())
                                && converts(from.get(i).type(), to.get(i).type()));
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

    /** What an abstract number becomes where nothing asks for another type. */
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
