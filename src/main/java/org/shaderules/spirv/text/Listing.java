package org.shaderules.spirv.text;

import java.nio.charset.StandardCharsets;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.ir.TextLines;

/** The bytes of an assembly file, and the places in it. */
final class Listing {

    final byte[] bytes;
    /** Past the byte order mark. */
    final int start;

    private final TextLines lines;

    Listing(byte[] bytes) {
        this.bytes = bytes;
        if (opensWith(0xFF, 0xFE) || opensWith(0xFE, 0xFF)) {
            throw new Fault(new Origin("", 1, 1, ""), "the file is UTF-16; save it as UTF-8");
        }
        start = opensWith(0xEF, 0xBB, 0xBF) ? 3 : 0;
        lines = new TextLines(bytes, start, TextLines::usualBreak);
    }

    /** Where the line ends that holds {@code position}. */
    int lineEnd(int position) {
        return lines.endOfLine(position);
    }

    boolean isCrLf(int position) {
        return position + 1 < bytes.length && bytes[position] == '\r' && bytes[position + 1] == '\n';
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    Origin origin(int position) {
        return lines.origin("", position);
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
