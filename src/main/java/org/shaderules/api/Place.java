package org.shaderules.api;

import java.io.Serializable;
import org.shaderules.ir.Origin;

/**
 * A place in a shader or a rule file.
 *
 * @param file empty when the matter belongs to no file
 * @param line from 1, or 0 where there are no lines
 * @param column from 1, or 0 when unknown
 * @param detail the text of the line; with no line, words for the place such as {@code word 120}, or empty
 */
public record Place(String file, int line, int column, String detail) implements Serializable {
    static final Place NOWHERE = inFile("");

    static Place inFile(String file) {
        return new Place(file, 0, 0, "");
    }

    static Place of(Origin origin, String inputName) {
        return new Place(
                origin.file().isEmpty() ? inputName : origin.file(), origin.line(), origin.column(), origin.detail());
    }

    /** {@code file:line:column}, as far as they are known. */
    public String position() {
        return file + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
    }

    /** The position, and the words for a place that has no line. */
    @Override
    public String toString() {
        return line == 0 && !detail.isEmpty() ? file + " (" + detail + ")" : position();
    }
}
