package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.UTF_8;

/** WGSL's classes of characters, in a text held as UTF-8. */
final class Characters {
    static final int MALFORMED = -1;

    private Characters() {}

    /** The code point that starts at a byte outside ASCII, or {@link #MALFORMED}. */
    static int decode(byte[] text, int at) {
        int width = width(text[at]);
        if (at + width > text.length) {
            return MALFORMED;
        }
        int point = new String(text, at, width, UTF_8).codePointAt(0);
        return point == 0xFFFD ? MALFORMED : point;
    }

    static int width(byte lead) {
        return Math.max(1, Math.min(4, Integer.numberOfLeadingZeros(~lead << 24)));
    }

    /** How many bytes the line break at this place has; 0 where there is none. */
    static int lineBreak(byte[] text, int at) {
        int first = text[at];
        if (first >= '\n' && first <= '\r') {
            return first == '\r' && at + 1 < text.length && text[at + 1] == '\n' ? 2 : 1;
        }
        if (first == (byte) 0xC2 || first == (byte) 0xE2) {
            int point = decode(text, at);
            return point == 0x85 || point == 0x2028 || point == 0x2029 ? width(text[at]) : 0;
        }
        return 0;
    }

    /** The blank space outside ASCII. */
    static boolean blank(int point) {
        return point == 0x85 || point == 0x200E || point == 0x200F || point == 0x2028 || point == 0x2029;
    }

    /** Whether a code point outside ASCII may be in a name. One that Java's Unicode is too old to know may. */
    static boolean inName(int point) {
        return point != MALFORMED
                && ((Character.isUnicodeIdentifierPart(point) && !Character.isIdentifierIgnorable(point))
                        || point == 0x200C
                        || point == 0x200D
                        || !Character.isDefined(point));
    }

    /** Where the text begins, after any byte order mark. */
    static int beginning(byte[] text) {
        return text.length > 0 && text[0] < 0 && decode(text, 0) == 0xFEFF ? 3 : 0;
    }
}
