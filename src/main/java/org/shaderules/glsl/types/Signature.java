package org.shaderules.glsl.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Builtin;
import org.shaderules.source.Effect;
import org.shaderules.source.MatrixType;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Type;
import org.shaderules.source.VectorType;

/** One generic signature of a builtin function, in the notation that {@code functions.txt} explains. */
final class Signature {
    private enum Form {
        CONCRETE,
        CHOSEN,
        COMPONENT,
        AS_WIDE,
        SIGNED,
        ANY,
        SHADOW,
        TEXEL,
        TEXEL4,
        SAMPLED,
        SIZE,
        FIRST,
        THIRD,
        OUTER,
        TRANSPOSED
    }

    private record Pattern(Form form, Type type) {}

    private final Builtin builtin;
    private final @Nullable String precision;
    private final Pattern result;
    private final Pattern[] parameters;
    private final boolean open;

    /** The letter that limits the chosen type. */
    private char family;

    Signature(String name, Effect effect, String text) {
        int parenthesis = text.indexOf('(');
        int space = text.lastIndexOf(' ', parenthesis);
        precision = space < 0 ? null : text.substring(0, space);
        result = pattern(text.substring(space + 1, parenthesis));
        open = text.endsWith("...)");
        List<Pattern> read = new ArrayList<>();
        int outputs = 0;
        int inputs = 0;
        int constants = 0;
        for (String written : text.substring(parenthesis + 1, text.length() - 1).split(",", -1)) {
            String parameter = written.strip();
            if (!parameter.isEmpty() && !parameter.equals("...")) {
                int bit = 1 << read.size();
                outputs |= parameter.contains("out ") ? bit : 0;
                inputs |= parameter.startsWith("inout ") ? bit : 0;
                constants |= parameter.startsWith("fixed ") ? bit : 0;
                read.add(pattern(parameter.substring(parameter.indexOf(' ') + 1)));
            }
        }
        parameters = read.toArray(new Pattern[0]);
        builtin = new Builtin(name, effect, outputs, inputs, constants);
    }

    private Pattern pattern(String text) {
        Form form = switch (text) {
            case "F", "I", "N", "H", "A", "M" -> Form.CHOSEN;
            case "f", "n", "m" -> Form.COMPONENT;
            case "signed" -> Form.SIGNED;
            case "_" -> Form.ANY;
            case "shadow" -> Form.SHADOW;
            case "texel" -> Form.TEXEL;
            case "texel4" -> Form.TEXEL4;
            case "sampled" -> Form.SAMPLED;
            case "size" -> Form.SIZE;
            case "first" -> Form.FIRST;
            case "third" -> Form.THIRD;
            case "outer" -> Form.OUTER;
            case "transposed" -> Form.TRANSPOSED;
            default -> text.endsWith("#") ? Form.AS_WIDE : Form.CONCRETE;
        };
        if (form == Form.CHOSEN) {
            family = text.charAt(0);
        }
        boolean named = form == Form.CONCRETE || form == Form.AS_WIDE;
        return new Pattern(
                form, named ? Objects.requireNonNull(TypeNames.find(text.replace("#", "")), text) : OpaqueType.UNKNOWN);
    }

    Builtin builtin() {
        return builtin;
    }

    /** The precision of its result, where that does not follow the arguments. */
    @Nullable
    String precision() {
        return precision;
    }

    boolean takes(int count) {
        return open ? count >= parameters.length : count == parameters.length;
    }

    long cost(Type[] arguments) {
        Type chosen = choose(arguments);
        long cost = 0;
        for (int i = 0; i < parameters.length; i++) {
            if (parameters[i].form == Form.SHADOW) {
                Sampler sampler = Sampler.of(arguments[i]);
                cost += sampler != null && sampler.shadow() ? 0 : Conversions.IMPOSSIBLE;
            } else if (parameters[i].form != Form.ANY) {
                Type wanted = resolve(parameters[i], chosen, arguments);
                cost += Conversions.isUnknown(wanted) ? Conversions.IMPOSSIBLE : Conversions.cost(arguments[i], wanted);
            }
        }
        return cost;
    }

    Type result(Type[] arguments) {
        return resolve(result, choose(arguments), arguments);
    }

    /** Unknown unless the signature spells it out. */
    Type resultWhateverTheArguments() {
        return result.form == Form.CONCRETE ? result.type : OpaqueType.UNKNOWN;
    }

    private Type choose(Type[] arguments) {
        Type shape = null;
        Scalar scalar = null;
        for (int i = 0; i < parameters.length; i++) {
            Form form = parameters[i].form;
            if (form == Form.CHOSEN || form == Form.COMPONENT) {
                Scalar given = arguments[i].scalar();
                if (given == null) {
                    return arguments[i] instanceof OpaqueType opaque && Sampler.of(opaque) == null
                            ? opaque
                            : OpaqueType.UNKNOWN;
                }
                scalar = scalar == null ? given : Conversions.common(scalar, given);
                shape = shape == null && form == Form.CHOSEN ? arguments[i] : shape;
            }
        }
        if (shape == null || scalar == null || shape instanceof MatrixType != (family == 'M')) {
            return OpaqueType.UNKNOWN;
        }
        if (family == 'F' && scalar.integer()) {
            scalar = Conversions.common(scalar, Scalar.F32);
        }
        boolean fits = switch (family) {
            case 'A' -> true;
            case 'I' -> scalar.integer();
            case 'H' -> scalar == Scalar.F16;
            default -> scalar.bits() >= Byte.SIZE;
        };
        return fits ? Conversions.withScalar(shape, scalar) : OpaqueType.UNKNOWN;
    }

    private static Type resolve(Pattern pattern, Type chosen, Type[] arguments) {
        Scalar scalar = chosen.scalar();
        return switch (pattern.form) {
            case CONCRETE, ANY, SHADOW -> pattern.type;
            case CHOSEN -> chosen;
            case COMPONENT -> scalar != null ? scalar : Typing.element(chosen);
            case AS_WIDE -> scalar == null ? OpaqueType.UNKNOWN : Conversions.withScalar(chosen, (Scalar) pattern.type);
            case SIGNED -> scalar == null ? OpaqueType.UNKNOWN : Conversions.withScalar(chosen, signed(scalar));
            case FIRST -> arguments[0];
            case THIRD -> arguments[2];
            case TEXEL, TEXEL4, SAMPLED, SIZE -> ofSampler(pattern.form, Sampler.of(arguments[0]));
            case OUTER ->
                arguments[0] instanceof VectorType column && arguments[1] instanceof VectorType row
                        ? MatrixType.of(outerScalar(column, row), row.size(), column.size())
                        : OpaqueType.UNKNOWN;
            case TRANSPOSED ->
                chosen instanceof MatrixType matrix
                        ? MatrixType.of(matrix.scalar(), /* columns= */ matrix.rows(), /* rows= */ matrix.columns())
                        : OpaqueType.UNKNOWN;
        };
    }

    private static Scalar signed(Scalar integer) {
        return switch (integer.bits()) {
            case Byte.SIZE -> Scalar.I8;
            case Short.SIZE -> Scalar.I16;
            case Long.SIZE -> Scalar.I64;
            default -> Scalar.I32;
        };
    }

    private static Scalar outerScalar(VectorType column, VectorType row) {
        Scalar scalar = Conversions.common(column.scalar(), row.scalar());
        return scalar.floating() ? scalar : Scalar.F32;
    }

    private static Type ofSampler(Form form, @Nullable Sampler sampler) {
        if (sampler == null) {
            return OpaqueType.UNKNOWN;
        }
        if (form == Form.SIZE) {
            return Conversions.ofWidth(Scalar.I32, sampler.dimensions());
        }
        if (form == Form.SAMPLED) {
            // An atomic on one component of an image of halves works in floats.
            return sampler.component() == Scalar.F16 ? Scalar.F32 : sampler.component();
        }
        return Conversions.ofWidth(sampler.component(), form == Form.TEXEL && sampler.shadow() ? 1 : 4);
    }
}
