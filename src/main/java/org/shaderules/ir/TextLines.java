package org.shaderules.ir;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;

/** Turns offsets in a text into places. Lines are counted when the first place is asked for. */
public final class TextLines {
    /** What ends a line in one language. */
    public interface Breaks {
        /** The length of the line break at an offset; 0 if none starts there. */
        int widthAt(byte[] text, int at);
    }

    private final byte[] text;
    private final int start;
    private final Breaks breaks;
    private final IntArrayList starts = new IntArrayList(0);
    /** Places on one line share its text: a minified shader is one long line with thousands of them. */
    private final IntObjectHashMap<Line> quoted = new IntObjectHashMap<>(0);

    private record Line(String text, boolean oneBytePerCharacter) {}

    /** @param start where the first line starts, past any byte order mark */
    public TextLines(byte[] text, int start, Breaks breaks) {
        this.text = text;
        this.start = start;
        this.breaks = breaks;
    }

    /** The {@link Breaks} of most text: LF, CR or CRLF. */
    public static int usualBreak(byte[] text, int at) {
        if (text[at] == '\r') {
            return at + 1 < text.length && text[at + 1] == '\n' ? 2 : 1;
        }
        return text[at] == '\n' ? 1 : 0;
    }

    /** From 1. */
    public int line(int offset) {
        if (starts.isEmpty()) {
            count();
        }
        int found = starts.binarySearch(offset);
        return found >= 0 ? found + 1 : Math.max(1, -found - 1);
    }

    public Origin origin(String file, int offset) {
        int number = line(offset);
        int from = starts.get(number - 1);
        Line line = quoted.getIfAbsentPutWithKey(from, this::quote);
        int bytesBefore = Math.max(0, offset - from);
        int before = line.oneBytePerCharacter ? bytesBefore : characters(from, bytesBefore);
        return new Origin(file, number, before + 1, line.text);
    }

    /** Where the line that holds an offset ends, before its break. */
    public int endOfLine(int offset) {
        int end = offset;
        while (end < text.length && breaks.widthAt(text, end) == 0) {
            end++;
        }
        return end;
    }

    private Line quote(int from) {
        int length = endOfLine(from) - from;
        String line = new String(text, from, length, UTF_8);
        return new Line(line, line.length() == length);
    }

    private int characters(int from, int length) {
        String part = new String(text, from, length, UTF_8);
        return part.codePointCount(0, part.length());
    }

    private void count() {
        starts.add(start);
        for (int at = endOfLine(start); at < text.length; at = endOfLine(at)) {
            at += breaks.widthAt(text, at);
            starts.add(at);
        }
    }
}
