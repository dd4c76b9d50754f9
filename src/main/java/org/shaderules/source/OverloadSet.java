package org.shaderules.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The functions of one name, found by what they take, so that a name with thousands of them costs no more than others. */
public final class OverloadSet {
    private final List<Function> all = new ArrayList<>(2);
    private final Map<List<Type>, List<Function>> byShapes = new HashMap<>(4);

    public void add(Function function, List<Parameter> parameters) {
        all.add(function);
        byShapes.computeIfAbsent(shapes(typesOf(parameters)), key -> new ArrayList<>(1))
                .add(function);
    }

    /** In the order in which they were added. */
    public List<Function> all() {
        return all;
    }

    /** Those whose parameters differ from these at most in their scalars and lengths, which is all that converts. */
    public List<Function> alike(List<Parameter> parameters) {
        return alike(typesOf(parameters));
    }

    public List<Function> alike(Type[] types) {
        return byShapes.getOrDefault(shapes(types), List.of());
    }

    private static Type[] typesOf(List<Parameter> parameters) {
        Type[] types = new Type[parameters.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = parameters.get(i).type();
        }
        return types;
    }

    private static List<Type> shapes(Type[] types) {
        List<Type> shapes = new ArrayList<>(types.length);
        for (Type type : types) {
            shapes.add(shape(type));
        }
        return shapes;
    }

    private static Type shape(Type type) {
        if (type instanceof ArrayType array) {
            return new ArrayType(shape(array.element()), ArrayType.UNKNOWN_LENGTH);
        }
        if (type instanceof MatrixType matrix) {
            return MatrixType.of(Scalar.F32, matrix.columns(), matrix.rows());
        }
        return type instanceof VectorType vector
                ? VectorType.of(Scalar.F32, vector.size())
                : type instanceof Scalar ? Scalar.F32 : type;
    }
}
