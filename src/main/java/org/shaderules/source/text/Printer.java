package org.shaderules.source.text;

import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.shaderules.source.Shader;
import org.shaderules.source.Tokens;

/** Prints a shader: once, or a second time if the first left some comment without a place. */
public final class Printer {
    /**
     * A printed shader.
     *
     * @param offsets for each line, the offset in {@link Tokens#text} that it came from, or -1 if it is new or blank
     */
    @SuppressWarnings("ArrayRecordComponent") // handed over once, never compared
    public record Traced(byte[] text, int[] offsets) {}

    /**
     * A printed shader, and which parts of it are the original's.
     *
     * @param copies three numbers for each: its offset here, its offset in {@link Tokens#text} and its length. Spaces at its
     *     end may have been taken back.
     */
    @SuppressWarnings("ArrayRecordComponent") // handed over once, never compared
    public record Spliced(byte[] text, IntList copies) {}

    private Printer() {}

    public static byte[] print(Shader shader, Syntax syntax, Style style) {
        if (style == Style.KEEP && !shader.touched()) {
            return Arrays.copyOf(shader.tokens().text(), shader.tokens().length());
        }
        return run(shader, syntax, style, false).bytes();
    }

    /** Prints in the style {@link Style#KEEP}. */
    public static Spliced splice(Shader shader, Syntax syntax) {
        Output output = run(shader, syntax, Style.KEEP, false);
        return new Spliced(output.bytes(), output.verbatim());
    }

    public static Traced printWithLines(Shader shader, Syntax syntax, Style style) {
        Output output = run(shader, syntax, style, true);
        return new Traced(output.bytes(), output.lineOffsets());
    }

    private static Output run(Shader shader, Syntax syntax, Style style, boolean traced) {
        Names.choose(shader);
        Strays strays = new Strays();
        NodeWriter first = new NodeWriter(shader, syntax, style, traced, strays);
        Output output = first.file();
        return strays.collect(shader, first.gaps, first.copier)
                ? new NodeWriter(shader, syntax, style, traced, strays).file()
                : output;
    }
}
