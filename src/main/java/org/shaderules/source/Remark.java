package org.shaderules.source;

/** The comments in one part of the gap before a token. */
public record Remark(int token, Part part) {
    /** The parts of a gap. */
    public enum Part {
        /** Up to its first line break: about the code before it. */
        TRAILING,
        /** From its first line break on. */
        LEADING,
        /** The lines right above the token, after the last blank line or directive. */
        ATTACHED
    }
}
