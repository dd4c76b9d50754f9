package org.shaderules.spirv.text;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Integers of up to 64 bits, spelled as in C. A hexadecimal one may give a negative number's bits. */
record IntegerType(int width, boolean signed) implements NumberType {
    static final IntegerType WORD = new IntegerType(Integer.SIZE, false);
    static final IntegerType SIGNED_WORD = new IntegerType(Integer.SIZE, true);

    @Override
    public OptionalLong parse(String text) {
        boolean hex = NumberType.isHex(text);
        int start = NumberType.signLength(text) + (hex ? 2 : 0);
        if (start == text.length() || text.charAt(start) == '+') {
            return OptionalLong.empty();
        }
        int radix = hex ? 16 : text.charAt(start) == '0' ? 8 : 10;
        long magnitude;
        try {
            magnitude = Long.parseUnsignedLong(text, start, text.length(), radix);
        } catch (NumberFormatException e) {
            return OptionalLong.empty();
        }
        long all = -1L >>> (Long.SIZE - width);
        boolean negative = text.charAt(0) == '-';
        long largest = negative ? (signed ? 1L << (width - 1) : 0) : (signed && !hex ? all >>> 1 : all);
        return Long.compareUnsigned(magnitude, largest) > 0
                ? OptionalLong.empty()
                : OptionalLong.of(stored(extended(negative ? -magnitude : magnitude)));
    }

    @Override
    public @Nullable String format(long bits) {
        long value = extended(bits);
        if (stored(value) != bits) {
            return null;
        }
        return signed ? Long.toString(value) : Long.toUnsignedString(value);
    }

    @Override
    public String friendlyName() {
        String sign = signed ? "" : "u";
        return switch (width) {
            case 8 -> sign + "char";
            case 16 -> sign + "short";
            case 32 -> sign + "int";
            case 64 -> sign + "long";
            default -> (signed ? "i" : "u") + width;
        };
    }

    @Override
    public String description() {
        return (signed ? "a signed " : "an unsigned ") + width + "-bit integer";
    }

    private long extended(long bits) {
        int unused = Long.SIZE - width;
        return signed ? (bits << unused) >> unused : (bits << unused) >>> unused;
    }

    private long stored(long value) {
        return words() == 2 ? value : value & 0xFFFFFFFFL;
    }
}
