package org.shaderules.engine.sets;

/** Java's text blocks, which suit shader text but which Drools cannot read. It is given plain literals instead. */
final class TextBlocks {
    static final String QUOTES = "\"\"\"";

    private TextBlocks() {}

    /** Just past the block that opens at {@code start}, or -1. */
    static int end(String text, int start) {
        int at = start + QUOTES.length();
        while (at < text.length() && !text.startsWith(QUOTES, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return at < text.length() ? at + QUOTES.length() : -1;
    }

    /** The text with a literal for each block. Lines keep their numbers. */
    static String spelledOut(String text, String code) {
        StringBuilder plain = new StringBuilder();
        int done = 0;
        for (int start = code.indexOf('"'); start >= 0; start = code.indexOf('"', done)) {
            boolean block = code.startsWith(QUOTES, start);
            int end = block ? end(text, start) : code.indexOf('"', start + 1) + 1;
            String string = text.substring(start, end);
            plain.append(text, done, start);
            if (block) {
                plain.append(asLiteral(string))
                        .repeat('\n', (int) string.lines().count() - 1);
            } else {
                plain.append(string);
            }
            done = end;
        }
        return plain.append(text, done, text.length()).toString();
    }

    /** Throws {@link IllegalArgumentException} for a block that Java would refuse. */
    static String asLiteral(String block) {
        int firstLine = block.indexOf('\n');
        if (firstLine < 0 || !block.substring(QUOTES.length(), firstLine).isBlank()) {
            throw new IllegalArgumentException("a text block starts on the line after its opening " + QUOTES);
        }
        String value = block.substring(firstLine + 1, block.length() - QUOTES.length())
                .stripIndent()
                .translateEscapes();
        return '"'
                + value.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                + '"';
    }
}
