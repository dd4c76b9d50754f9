package org.shaderules.spirv.text;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** How the numbers of one scalar type are spelled. Bits are as in a module: one word or two, the first lowest. */
sealed interface NumberType permits IntegerType, FloatType {
    int width();

    /** Empty when the text is no number, or does not fit. */
    OptionalLong parse(String text);

    /** Null when no text would give these bits back. */
    @Nullable
    String format(long bits);

    /** What spirv-dis calls the type. */
    String friendlyName();

    /** For error messages, with its article. */
    String description();

    default int words() {
        return width() > Integer.SIZE ? 2 : 1;
    }

    /** The text of the literal in these words; null when none would give them back. */
    static @Nullable String spell(@Nullable NumberType type, int[] words, int from, int length) {
        if (type == null || type.words() != length) {
            return null;
        }
        long high = length == 2 ? (long) words[from + 1] << Integer.SIZE : 0;
        return type.format(high | Integer.toUnsignedLong(words[from]));
    }

    /** The length of the sign that opens {@code text}. */
    static int signLength(String text) {
        return text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    }

    static boolean isHex(String text) {
        return text.regionMatches(true, signLength(text), "0x", 0, 2);
    }
}
