package org.shaderules.glsl.preprocess;

/** GLSL's classes of characters, and where a number, a string, a comment or a line end that starts at an offset stops. */
final class Characters {
    private static final boolean[] NAME_PART = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            NAME_PART[c] = c == '_' || Character.isLetterOrDigit(c);
        }
    }

    private Characters() {}

    static boolean isNamePart(int character) {
        return NAME_PART[character & 0xFF];
    }

    static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    static boolean isLineEnd(int character) {
        return character == '\n' || character == '\r';
    }

    static int slash(byte[] text, int from, int to) {
        int i = from;
        while (i < to && text[i] != '/') {
            i++;
        }
        return i;
    }

    static int endOfLineComment(byte[] text, int from, boolean commentsContinue) {
        int i = from;
        while (true) {
            while (i < text.length && !isLineEnd(text[i])) {
                i++;
            }
            if (i == text.length || !commentsContinue || text[i - 1] != '\\') {
                return i;
            }
            i = afterLineEnd(text, i);
        }
    }

    /** Negative if it is never closed. */
    static int endOfBlockComment(byte[] text, int opening) {
        for (int i = opening + 3; i < text.length; i++) {
            if (text[i] == '/' && text[i - 1] == '*') {
                return i + 1;
            }
        }
        return -1;
    }

    /** A quote with no partner on its line stands alone. */
    static int endOfString(byte[] text, int quote) {
        for (int i = quote + 1; i < text.length && !isLineEnd(text[i]); i++) {
            if (text[i] == '"') {
                return i + 1;
            }
            if (text[i] == '\\') {
                i = Math.max(i + 1, afterLineEnd(text, i + 1) - 1);
            }
        }
        return quote + 1;
    }

    static int endOfStrayCharacter(byte[] text, int at) {
        int i = at + 1;
        while ((peek(text, i) & 0xC0) == 0x80) {
            i++;
        }
        return i;
    }

    static int endOfNumber(byte[] text, int at) {
        int i = afterDigits(text, at);
        if (peek(text, i) == '.') {
            i = afterDigits(text, i + 1);
        }
        if ((peek(text, i) | 0x20) == 'e' && (peek(text, i + 1) == '+' || peek(text, i + 1) == '-')) {
            i += 2;
        }
        while (isNamePart(peek(text, i))) {
            i++;
        }
        return i;
    }

    private static int afterDigits(byte[] text, int from) {
        int i = from;
        while (isDigit(peek(text, i))) {
            i++;
        }
        return i;
    }

    static int afterContinuations(byte[] text, int from) {
        int i = from;
        while (peek(text, i) == '\\' && isLineEnd(peek(text, i + 1))) {
            i = afterLineEnd(text, i + 1);
        }
        return i;
    }

    static int afterLineEnd(byte[] text, int from) {
        int i = peek(text, from) == '\r' ? from + 1 : from;
        return peek(text, i) == '\n' ? i + 1 : i;
    }

    static int peek(byte[] text, int offset) {
        return offset < text.length ? text[offset] : 0;
    }
}
