package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Origin;

/** The input or an included file. Its lines are counted only when a place in it is asked for. */
public final class SourceFile {
    private final String name;
    private final byte[] bytes;
    private @Nullable IntArrayList lineStarts;

    public SourceFile(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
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
        int end = endOfLine(0);
        if (end == bytes.length || bytes[end] == '\n') {
            return "\n";
        }
        return end + 1 < bytes.length && bytes[end + 1] == '\n' ? "\r\n" : "\r";
    }

    int line(int offset) {
        int found = lineStarts().binarySearch(offset);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }

    Origin origin(int offset) {
        int line = line(offset);
        int from = lineStarts().get(line - 1);
        int column = new String(bytes, from, Math.max(0, offset - from), UTF_8).length() + 1;
        return new Origin(name, line, column, new String(bytes, from, endOfLine(from) - from, UTF_8));
    }

    private int endOfLine(int from) {
        int end = from;
        while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
            end++;
        }
        return end;
    }

    private IntArrayList lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntArrayList.newListWith(start());
            for (int i = 0; i < bytes.length; i++) {
                if (bytes[i] == '\n' || (bytes[i] == '\r' && (i + 1 == bytes.length || bytes[i + 1] != '\n'))) {
                    lineStarts.add(i + 1);
                }
            }
        }
        return lineStarts;
    }
}
