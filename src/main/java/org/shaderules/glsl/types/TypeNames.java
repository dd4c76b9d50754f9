package org.shaderules.glsl.types;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.MatrixType;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** The names of GLSL's own types. */
public final class TypeNames {
    private static final Map<String, Type> TYPES = new HashMap<>(512);
    private static final Map<Type, String> SPELLINGS = new HashMap<>(256);

    static {
        add("void", Scalar.VOID);
        // Of two names for one type, the first is the one that is written.
        family("bool", "b", Scalar.BOOL);
        family("int", "i", Scalar.I32);
        family("uint", "u", Scalar.U32);
        family("float", "", Scalar.F32);
        family("double", "d", Scalar.F64);
        for (Scalar scalar : Scalar.values()) {
            if (scalar.bits() >= Byte.SIZE && !scalar.isAbstract()) {
                String base = scalar.floating() ? "float" : scalar.unsigned() ? "uint" : "int";
                family(base + scalar.bits() + "_t", base.substring(0, 1) + scalar.bits(), scalar);
            }
        }
        String handles = "sampler samplerShadow atomic_uint accelerationStructure{EXT,NV} rayQueryEXT hitObject{EXT,NV}"
                + " {bfloat16,floate4m3,floate5m2}_t bf16vec{2,3,4} fe4m3vec{2,3,4} fe5m2vec{2,3,4}";
        for (String name : Table.names(handles)) {
            TYPES.put(name, new OpaqueType(name));
        }
    }

    private TypeNames() {}

    /** Null if the name is no type of the language's own. */
    public static @Nullable Type find(String name) {
        Type type = TYPES.get(name);
        return type != null || Sampler.parse(name) == null ? type : new OpaqueType(name);
    }

    /** Whether the name is a type once it has arguments in angle brackets. */
    public static boolean isTemplate(String name) {
        return switch (name) {
            case "coopmat", "fcoopmatNV", "icoopmatNV", "ucoopmatNV", "coopvecNV", "vector" -> true;
            case "tensorARM", "tensorLayoutNV", "tensorViewNV" -> true;
            default -> false;
        };
    }

    /** The name of a scalar, vector or matrix; null for any other type. */
    public static @Nullable String spelling(Type type) {
        return SPELLINGS.get(type);
    }

    private static void family(String name, String prefix, Scalar scalar) {
        add(name, scalar);
        for (int columns = 2; columns <= 4; columns++) {
            add(prefix + "vec" + columns, VectorType.of(scalar, columns));
            if (scalar.floating()) {
                add(prefix + "mat" + columns, MatrixType.of(scalar, columns, columns));
                for (int rows = 2; rows <= 4; rows++) {
                    add(prefix + "mat" + columns + "x" + rows, MatrixType.of(scalar, columns, rows));
                }
            }
        }
    }

    private static void add(String name, Type type) {
        TYPES.put(name, type);
        SPELLINGS.putIfAbsent(type, name);
    }
}
