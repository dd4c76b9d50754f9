package org.shaderules.glsl.preprocess;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Scalar;

/** A number as it is written: its type, and its value in {@code integer} or {@code real}. */
public record Numeral(Scalar type, long integer, double real) {
    /** Null if the spelling is no GLSL number. */
    public static @Nullable Numeral parse(String spelling) {
        String text = spelling.toLowerCase(Locale.ROOT);
        boolean hexadecimal = text.startsWith("0x");
        int end = text.length();
        while (end > 1 && (hexadecimal ? "uls" : "ulshf").indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String digits = text.substring(hexadecimal ? 2 : 0, end);
        boolean real = !hexadecimal && (digits.indexOf('.') >= 0 || digits.indexOf('e') >= 0 || text.endsWith("f"));
        Scalar type = real ? realType(text.substring(end)) : integerType(text.substring(end));
        if (type == null) {
            return null;
        }
        try {
            return real
                    ? new Numeral(type, 0, Double.parseDouble(digits))
                    : new Numeral(
                            type,
                            Long.parseUnsignedLong(digits, hexadecimal ? 16 : digits.startsWith("0") ? 8 : 10),
                            0);
        } catch (NumberFormatException e) {
            return null;
        }
    }

    public boolean isInteger() {
        return type != Scalar.F16 && type != Scalar.F32 && type != Scalar.F64;
    }

    private static @Nullable Scalar realType(String suffix) {
        return switch (suffix) {
            case "", "f" -> Scalar.F32;
            case "lf" -> Scalar.F64;
            case "hf" -> Scalar.F16;
            default -> null;
        };
    }

    private static @Nullable Scalar integerType(String suffix) {
        return switch (suffix) {
            case "" -> Scalar.I32;
            case "u" -> Scalar.U32;
            case "l" -> Scalar.I64;
            case "ul" -> Scalar.U64;
            case "s" -> Scalar.I16;
            case "us" -> Scalar.U16;
            default -> null;
        };
    }
}
