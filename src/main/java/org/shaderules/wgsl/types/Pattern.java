package org.shaderules.wgsl.types;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.MatrixType;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.PointerType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/**
 * A type in the signature of a builtin, as {@code builtins.txt} writes it.
 *
 * @param inner the element of a vector, matrix, pointer or atomic; or the alternatives
 */
record Pattern(Form form, Scalar scalar, int width, String texture, List<Pattern> inner) {
    enum Form {
        SCALAR,
        VARIABLE,
        INTEGER,
        /** The integer that goes with {@code T} in a result of {@code frexp}. */
        EXPONENT,
        ANY,
        TEMPLATE,
        /** A width of 0 is the overload's shared one. */
        VECTOR,
        MATRIX,
        TRANSPOSED,
        POINTER,
        ATOMIC,
        OPAQUE,
        ALTERNATIVES
    }

    static Pattern parse(String text) {
        if (text.indexOf('|') >= 0) {
            List<Pattern> alternatives = new FastList<>();
            for (String alternative : text.split("\\|", -1)) {
                alternatives.add(parse(alternative));
            }
            return new Pattern(Form.ALTERNATIVES, Scalar.VOID, 0, "", alternatives);
        }
        if (text.endsWith("?")) {
            return around(Form.VECTOR, 0, text.substring(0, text.length() - 1));
        }
        int open = text.indexOf('<');
        if (open < 0) {
            return word(text);
        }
        String element = text.substring(open + 1, text.length() - 1);
        return switch (text.substring(0, open)) {
            case "mat" -> around(Form.MATRIX, 0, element);
            case "transposed" -> around(Form.TRANSPOSED, 0, element);
            case "ptr" -> around(Form.POINTER, 0, element);
            case "atomic" -> around(Form.ATOMIC, 0, element);
            default -> around(Form.VECTOR, text.charAt(open - 1) - '0', element);
        };
    }

    private static Pattern around(Form form, int width, String element) {
        return new Pattern(form, Scalar.VOID, width, "", List.of(parse(element)));
    }

    private static Pattern word(String word) {
        Scalar unnamed = word.equals("abstractInt") ? Scalar.ABSTRACT_INT : Scalar.VOID;
        Scalar scalar = Predeclared.type(word) instanceof Scalar named ? named : unnamed;
        Form form = switch (word) {
            case "T" -> Form.VARIABLE;
            case "I" -> Form.INTEGER;
            case "A" -> Form.ANY;
            case "exponent" -> Form.EXPONENT;
            case "template" -> Form.TEMPLATE;
            default -> scalar != Scalar.VOID || word.equals("void") ? Form.SCALAR : Form.OPAQUE;
        };
        return new Pattern(form, scalar, 0, word.startsWith("sampler") ? word : "texture_".concat(word), List.of());
    }

    boolean matches(Type type, Bindings bindings) {
        return switch (form) {
            case SCALAR -> type instanceof Scalar found && Conversions.converts(found, scalar);
            case VARIABLE -> type instanceof Scalar found && bindings.bind(found);
            case INTEGER -> type instanceof Scalar found && found.integer();
            case VECTOR -> matchesVector(type, bindings);
            case ANY -> {
                bindings.any = type;
                yield true;
            }
            case MATRIX -> {
                bindings.any = type;
                yield type instanceof MatrixType matrix && element().matches(matrix.scalar(), bindings);
            }
            case POINTER -> type instanceof PointerType pointer && matchesPointer(pointer, bindings);
            case ATOMIC ->
                type instanceof OpaqueType atomic
                        && atomic.name().equals("atomic")
                        && atomic.arguments().size() == 1
                        && element().matches(atomic.arguments().get(0), bindings);
            case OPAQUE -> type instanceof OpaqueType opaque && matchesOpaque(opaque, bindings);
            case ALTERNATIVES -> matchesAny(type, bindings);
            case EXPONENT, TEMPLATE, TRANSPOSED -> false;
        };
    }

    private boolean matchesVector(Type type, Bindings bindings) {
        Scalar component = type.scalar();
        int found = type instanceof VectorType vector ? vector.size() : 1;
        int wanted = width > 0 ? width : bindings.width;
        if (component == null || type instanceof MatrixType || (wanted > 0 && wanted != found)) {
            return false;
        }
        if (width == 0) {
            bindings.width = found;
        }
        return element().matches(component, bindings);
    }

    private boolean matchesPointer(PointerType pointer, Bindings bindings) {
        bindings.space = pointer.space();
        bindings.access = pointer.access();
        return element().matches(pointer.pointee(), bindings);
    }

    private boolean matchesOpaque(OpaqueType opaque, Bindings bindings) {
        if (!opaque.name().equals(texture)) {
            return false;
        }
        return opaque.arguments().isEmpty()
                || bindings.bind(channel(opaque.arguments().get(0)));
    }

    /** The scalar of a sampled type or of a texel format. */
    private static Scalar channel(Type argument) {
        if (argument instanceof Scalar sampled) {
            return sampled;
        }
        String format = argument.toString();
        if (format.endsWith("uint")) {
            return Scalar.U32;
        }
        return format.endsWith("sint") ? Scalar.I32 : Scalar.F32;
    }

    private boolean matchesAny(Type type, Bindings bindings) {
        for (int i = 0; i < inner.size(); i++) {
            if (inner.get(i).matches(type, bindings)) {
                return true;
            }
        }
        return false;
    }

    /** The type that it stands for in a result. */
    Type build(Bindings bindings) {
        return switch (form) {
            case SCALAR -> scalar;
            case VARIABLE -> known(bindings.scalar);
            case EXPONENT -> bindings.scalar == Scalar.ABSTRACT_FLOAT ? Scalar.ABSTRACT_INT : Scalar.I32;
            case ANY -> bindings.any;
            case TEMPLATE -> bindings.template;
            case VECTOR ->
                element().build(bindings) instanceof Scalar component
                        ? Conversions.ofWidth(component, width > 0 ? width : bindings.width)
                        : OpaqueType.UNKNOWN;
            case TRANSPOSED -> {
                MatrixType matrix = (MatrixType) bindings.any;
                yield MatrixType.of(
                        Objects.requireNonNull(bindings.scalar),
                        /* columns= */ matrix.rows(),
                        /* rows= */ matrix.columns());
            }
            case POINTER -> new PointerType(bindings.space, element().build(bindings), bindings.access);
            case INTEGER, MATRIX, ATOMIC, OPAQUE, ALTERNATIVES -> OpaqueType.UNKNOWN;
        };
    }

    private static Type known(@Nullable Type type) {
        return type == null ? OpaqueType.UNKNOWN : type;
    }

    private Pattern element() {
        return inner.get(0);
    }
}
