package org.shaderules.wgsl.types;

import java.util.List;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.MatrixType;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Space;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** The names that WGSL has for types and address spaces. A shader's own declarations may hide any of them. */
public final class Predeclared {
    /** Types that one word names. */
    private static final MutableMap<String, Type> WHOLE = new UnifiedMap<>(128);

    private static final MutableMap<Type, String> WORDS = new UnifiedMap<>(128);

    /** Vectors, matrices and arrays, each with void where its template argument goes. */
    private static final MutableMap<String, Type> GENERATORS = new UnifiedMap<>();

    static {
        name("bool", Scalar.BOOL);
        family("i32", Scalar.I32);
        family("u32", Scalar.U32);
        family("f32", Scalar.F32);
        family("f16", Scalar.F16);
        GENERATORS.put("array", new ArrayType(Scalar.VOID, 0));
        for (int size = 2; size <= 4; size++) {
            generator(VectorType.of(Scalar.VOID, size));
            for (int rows = 2; rows <= 4; rows++) {
                generator(MatrixType.of(Scalar.VOID, size, rows));
            }
        }
    }

    private Predeclared() {}

    private static void family(String name, Scalar scalar) {
        name(name, scalar);
        String letter = scalar == Scalar.F16 ? "h" : name.substring(0, 1);
        for (int size = 2; size <= 4; size++) {
            VectorType vector = VectorType.of(scalar, size);
            name(generatorOf(vector).concat(letter), vector);
            for (int rows = 2; rows <= 4 && scalar.floating(); rows++) {
                MatrixType matrix = MatrixType.of(scalar, size, rows);
                name(generatorOf(matrix).concat(letter), matrix);
            }
        }
    }

    private static void name(String name, Type type) {
        WHOLE.put(name, type);
        WORDS.put(type, name);
    }

    private static void generator(Type shape) {
        GENERATORS.put(generatorOf(shape), shape);
    }

    /** The type that a word such as {@code f32} or {@code vec3f} names. */
    public static @Nullable Type type(String word) {
        return WHOLE.get(word);
    }

    /** The one word for a type, if it has one. */
    public static @Nullable String word(Type type) {
        return WORDS.get(type);
    }

    /** The shape of what {@code vec3}, {@code mat2x2} or {@code array} makes. */
    public static @Nullable Type shape(String generator) {
        return GENERATORS.get(generator);
    }

    /** The name before the template list of a vector or a matrix. */
    public static String generatorOf(Type type) {
        StringBuilder name = new StringBuilder();
        if (type instanceof MatrixType matrix) {
            name.append("mat").append(matrix.columns()).append('x').append(matrix.rows());
        } else {
            name.append("vec").append(((VectorType) type).size());
        }
        return name.toString();
    }

    /** The vector or matrix of a shape and a template argument. */
    public static Type generated(Type shape, List<Type> arguments) {
        return arguments.size() == 1 && arguments.get(0) instanceof Scalar scalar
                ? Conversions.withScalar(shape, scalar)
                : OpaqueType.UNKNOWN;
    }

    public static Space space(String word) {
        return switch (word) {
            case "function" -> Space.FUNCTION;
            case "private" -> Space.PRIVATE;
            case "workgroup" -> Space.WORKGROUP;
            case "uniform" -> Space.UNIFORM;
            case "storage" -> Space.STORAGE;
            case "immediate", "push_constant" -> Space.PUSH_CONSTANT;
            default -> Space.OTHER;
        };
    }

    /** The word for an address space; null where it cannot be written. */
    public static @Nullable String word(Space space) {
        return switch (space) {
            case FUNCTION -> "function";
            case PRIVATE -> "private";
            case WORKGROUP -> "workgroup";
            case UNIFORM -> "uniform";
            case STORAGE -> "storage";
            case PUSH_CONSTANT -> "immediate";
            case INPUT, OUTPUT, HANDLE, OTHER -> null;
        };
    }

    /** The access mode of an address space where none is written. */
    public static String access(Space space) {
        return space == Space.STORAGE || space.readOnly() ? "read" : "read_write";
    }
}
