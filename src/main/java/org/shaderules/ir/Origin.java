package org.shaderules.ir;

/**
 * A place in an input.
 *
 * @param file empty for the input itself, when its reader does not know the name
 * @param line from 1, or 0 where there are no lines
 * @param column from 1, or 0 when unknown
 * @param detail the text of the line; with no line, words for the place such as {@code word 120}
 */
public record Origin(String file, int line, int column, String detail) {
    public static final Origin UNKNOWN = described("");

    public static Origin described(String detail) {
        return new Origin("", 0, 0, detail);
    }
}
