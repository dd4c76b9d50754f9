package org.shaderules.glsl.preprocess;

import org.shaderules.ir.Origin;
import org.shaderules.ir.TextLines;

/** The input or an included file. */
public final class SourceFile {
    private final String name;
    private final byte[] bytes;
    private final TextLines lines;

    public SourceFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
        lines = new TextLines(bytes, start(), TextLines::usualBreak);
    }

    public String name() {
        return name;
    }

    byte[] bytes() {
        return bytes;
    }

    /** Where the text starts: after the byte order mark, if there is one. */
    int start() {
        return bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF
                ? 3
                : 0;
    }

    /** The first line end in the file. */
    String lineEnd() {
        int end = lines.endOfLine(0);
        if (end == bytes.length || bytes[end] == '\n') {
            return "\n";
        }
        return end + 1 < bytes.length && bytes[end + 1] == '\n' ? "\r\n" : "\r";
    }

    int line(int offset) {
        return lines.line(offset);
    }

    Origin origin(int offset) {
        return lines.origin(name, offset);
    }
}
