package org.shaderules.glsl.preprocess;

/**
 * What a {@code #version} line says.
 *
 * @param number 0 when there is no such line
 */
public record Version(int number, boolean es, boolean compatibility) {
    public static final Version UNSTATED = new Version(0, false, false);

    public boolean stated() {
        return number != 0;
    }

    /** Whether a backslash at the end of a line comment takes in the next line. */
    public boolean continuesComments() {
        return atLeast(420, 300);
    }

    /** Before 330, {@code #line} gives its own number, not the next line's. */
    public int lineDirectiveShift() {
        return !stated() || atLeast(330, 100) ? 0 : 1;
    }

    public boolean atLeast(int desktop, int embedded) {
        return number >= (es ? embedded : desktop);
    }
}
