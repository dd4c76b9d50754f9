package org.shaderules.spirv.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** The bytes of an assembly file, and the places in it. Lines are counted only once a place is asked for. */
final class Listing {
    private static final int LONGEST_QUOTED_LINE = 1000;

    final byte[] bytes;
    /** Past the byte order mark. */
    final int start;

    private int @Nullable [] lineStarts;

    Listing(byte[] bytes) {
        this.bytes = bytes;
        if (opensWith(0xFF, 0xFE) || opensWith(0xFE, 0xFF)) {
            throw new Fault(new Origin("", 1, 1, ""), "the file is UTF-16; save it as UTF-8");
        }
        start = opensWith(0xEF, 0xBB, 0xBF) ? 3 : 0;
    }

    /** Where the line ends that holds {@code position}. */
    int lineEnd(int position) {
        int end = position;
        while (end < bytes.length && bytes[end] != '\n' && bytes[end] != '\r') {
            end++;
        }
        return end;
    }

    boolean isCrLf(int position) {
        return position + 1 < bytes.length && bytes[position] == '\r' && bytes[position + 1] == '\n';
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    Origin origin(int position) {
        int[] starts = lineStarts();
        int found = Arrays.binarySearch(starts, position);
        int line = found < 0 ? ~found - 1 : found;
        int from = starts[line];
        int to = Math.min(line + 1 < starts.length ? starts[line + 1] : bytes.length, from + LONGEST_QUOTED_LINE);
        int column = text(from, Math.min(position, to)).length() + Math.max(0, position - to) + 1;
        return new Origin("", line + 1, column, text(from, to).stripTrailing());
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            IntArrayList found = new IntArrayList();
            for (int at = start; at <= bytes.length; at += isCrLf(at) ? 2 : 1) {
                found.add(at);
                at = lineEnd(at);
            }
            starts = found.toArray();
            lineStarts = starts;
        }
        return starts;
    }

    private boolean opensWith(int... prefix) {
        for (int i = 0; i < prefix.length; i++) {
            if (i == bytes.length || (bytes[i] & 0xFF) != prefix[i]) {
                return false;
            }
        }
        return true;
    }
}
