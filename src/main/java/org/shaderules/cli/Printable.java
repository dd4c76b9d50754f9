package org.shaderules.cli;

/** Spells out the characters that a terminal would obey instead of showing, as {@code <U+001B>}. */
final class Printable {
    private Printable() {}

    /** One line: line ends are spelled out too, so that a file's name cannot forge a message. */
    static String line(String text) {
        return escape(text, false);
    }

    static String lines(String text) {
        return escape(text.replace("\r\n", "\n"), true);
    }

    private static String escape(String text, boolean keepLineEnds) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t' || (c == '\n' && keepLineEnds) || !(Character.isISOControl(c) || reordersText(c))) {
                shown.append(c);
            } else {
                shown.append(String.format("<U+%04X>", (int) c));
            }
        }
        return shown.toString();
    }

    private static boolean reordersText(char c) {
        return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    }
}
