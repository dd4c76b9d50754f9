package org.shaderules.glsl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Preprocessed;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Expression;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Struct;
import org.shaderules.source.Type;
import org.shaderules.source.Variable;

/** Tells the types that GLSL lets a local have, and be assigned as a whole. */
final class Copying {
    private Copying() {}

    static boolean allowed(Type type, Preprocessed shader) {
        if (type.scalar() != null) {
            return partAllowed(type, shader);
        }
        Set<Struct> seen = new HashSet<>();
        Deque<Type> pending = new ArrayDeque<>(List.of(type));
        while (!pending.isEmpty()) {
            Type part = pending.pop();
            if (!partAllowed(part, shader)) {
                return false;
            }
            if (part instanceof ArrayType array) {
                pending.push(array.element());
            } else if (part instanceof Struct struct && struct.form() == Struct.Form.STRUCT && seen.add(struct)) {
                struct.fields().forEach(field -> pending.push(field.type()));
            }
        }
        return true;
    }

    private static boolean partAllowed(Type part, Preprocessed shader) {
        if (part instanceof ArrayType array) {
            return shader.version().atLeast(120, 300) && !specialized(array.size());
        }
        Scalar scalar = part.scalar();
        return scalar == null || (scalar.bits() != 8 && scalar.bits() != 16) || computable(scalar, shader);
    }

    private static boolean specialized(@Nullable Expression size) {
        return size != null
                && size.all(Reference.class).stream()
                        .anyMatch(use -> use.target().kind() == Variable.Kind.OVERRIDE);
    }

    /** With only a storage extension, a small type may stand in buffers but not in a local. */
    private static boolean computable(Scalar small, Preprocessed shader) {
        String arithmetic = "GL_EXT_shader_explicit_arithmetic_types";
        return !shader.words().contains("GL_EXT_shader_" + small.bits() + "bit_storage")
                || Stream.of(
                                arithmetic,
                                arithmetic + (small.floating() ? "_float" : "_int") + small.bits(),
                                small.floating() ? "GL_AMD_gpu_shader_half_float" : "GL_AMD_gpu_shader_int16",
                                "GL_NV_gpu_shader5")
                        .anyMatch(shader.words()::contains);
    }
}
