package org.shaderules.wgsl;

import java.util.List;
import java.util.Locale;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Literal;
import org.shaderules.source.MatrixType;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.PointerType;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.TypeName;
import org.shaderules.source.VectorType;
import org.shaderules.source.Word;
import org.shaderules.wgsl.types.Predeclared;

/** Makes new names for types in the style of one shader, which says either {@code vec3f} or {@code vec3<f32>}. */
final class TypeNames {
    private int shortFormsAhead;

    static String described(Type type) {
        return type instanceof Struct ? type.toString() : type.toString().toLowerCase(Locale.ROOT);
    }

    void noteSpelling(TypeName written) {
        if (written.type() instanceof VectorType) {
            shortFormsAhead += written.lastChild() instanceof TypeName ? -1 : 1;
        }
    }

    /** Null for a type that cannot be written. */
    @Nullable
    TypeName of(Type type) {
        if (type instanceof Struct struct) {
            TypeName name = new TypeName(struct.name());
            name.resolve(struct, struct);
            return struct.name().startsWith("__") ? null : name;
        }
        if (type instanceof ArrayType array) {
            return array(array);
        }
        if (type instanceof PointerType pointer) {
            return pointer(pointer);
        }
        if (type instanceof OpaqueType opaque) {
            return opaque(opaque);
        }
        String word = Predeclared.word(type);
        boolean composite = type instanceof VectorType || type instanceof MatrixType;
        if (composite && (word == null || shortFormsAhead < 0)) {
            return generated(Predeclared.generatorOf(type), type, type.scalar());
        }
        return word == null ? null : named(word, type, List.of());
    }

    private @Nullable TypeName generated(String generator, Type type, @Nullable Type element) {
        TypeName argument = element == null ? null : of(element);
        return argument == null ? null : named(generator, type, List.of(argument));
    }

    private @Nullable TypeName array(ArrayType array) {
        TypeName name = generated("array", array, array.element());
        if (name != null && array.length() != ArrayType.UNKNOWN_LENGTH) {
            name.add(new Literal(Scalar.ABSTRACT_INT, Integer.toString(array.length())));
        }
        return array.size() == null ? name : null;
    }

    private @Nullable TypeName pointer(PointerType pointer) {
        String space = Predeclared.word(pointer.space());
        TypeName pointee = of(pointer.pointee());
        if (space == null || pointee == null) {
            return null;
        }
        TypeName name = named("ptr", pointer, List.of(new Word(space), pointee));
        if (pointer.space() == Space.STORAGE) {
            name.add(new Word(pointer.access()));
        }
        return name;
    }

    private @Nullable TypeName opaque(OpaqueType opaque) {
        List<SourceNode> arguments = new FastList<>();
        for (Type argument : opaque.arguments()) {
            TypeName name = of(argument);
            if (name == null) {
                return null;
            }
            arguments.add(name);
        }
        return opaque.equals(OpaqueType.UNKNOWN) ? null : named(opaque.name(), opaque, arguments);
    }

    private static TypeName named(String word, Type type, List<SourceNode> arguments) {
        TypeName name = new TypeName(word);
        name.resolve(type, null);
        name.addAll(arguments);
        return name;
    }
}
