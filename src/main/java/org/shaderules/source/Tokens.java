package org.shaderules.source;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Origin;

/**
 * A shader's text and its tokens. What lies between two tokens is a gap: spacing, comments and directive lines. All the
 * tokens of one macro use have the span of that whole use. The last token marks the end of the text and is empty.
 */
public final class Tokens {
    private int[] kinds;
    private int[] starts;
    private int[] ends;
    private @Nullable String[] spellings;
    private final BitSet expanded = new BitSet();
    private int count;
    private byte[] text = new byte[0];
    private int length;
    private IntFunction<Origin> places = offset -> Origin.UNKNOWN;

    public Tokens(int expectedCount) {
        int capacity = Math.max(16, expectedCount);
        kinds = new int[capacity];
        starts = new int[capacity];
        ends = new int[capacity];
        spellings = new String[capacity];
    }

    /** Adds a token as written. The meaning of {@code kind} is the lexer's own. */
    public void add(int kind, int start, int end, @Nullable String spelling) {
        if (count == kinds.length) {
            kinds = Arrays.copyOf(kinds, count * 2);
            starts = Arrays.copyOf(starts, count * 2);
            ends = Arrays.copyOf(ends, count * 2);
            spellings = Arrays.copyOf(spellings, count * 2);
        }
        kinds[count] = kind;
        starts[count] = start;
        ends[count] = end;
        spellings[count++] = spelling;
    }

    /** Adds a token that came from the outermost macro use with this span. */
    public void addExpanded(int kind, int useStart, int useEnd, String spelling) {
        expanded.set(count);
        add(kind, useStart, useEnd, spelling);
    }

    /** Supplies the text that the spans lie in, and the place in the user's files of each offset in it. */
    public void finish(byte[] text, int length, IntFunction<Origin> places) {
        this.text = text;
        this.length = length;
        this.places = places;
    }

    public int count() {
        return count;
    }

    /** The first token that starts at or after an offset; the last if none does. */
    public int firstFrom(int offset) {
        int low = 0;
        for (int high = count - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (start(middle) < offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int kind(int token) {
        return kinds[token];
    }

    public void setKind(int token, int kind) {
        kinds[token] = kind;
    }

    public int start(int token) {
        return starts[token];
    }

    public int end(int token) {
        return ends[token];
    }

    public String spelling(int token) {
        String known = spellings[token];
        return known != null
                ? known
                : new String(text, starts[token], ends[token] - starts[token], StandardCharsets.UTF_8);
    }

    /** Whether the token is exactly this one character. */
    public boolean is(int token, char character) {
        String known = spellings[token];
        return known != null
                ? known.length() == 1 && known.charAt(0) == character
                : ends[token] - starts[token] == 1 && text[starts[token]] == character;
    }

    public boolean expanded(int token) {
        return expanded.get(token);
    }

    /** Whether the token comes from the same macro use as the one before it. */
    public boolean continuesUse(int token) {
        return token > 0 && token < count && starts[token] < ends[token - 1];
    }

    /** False if the gap before a token surely holds no comment. */
    public boolean mayFollowComment(int token) {
        for (int at = token == 0 ? 0 : ends[token - 1]; at < starts[token]; at++) {
            if (text[at] == '/') {
                return true;
            }
        }
        return false;
    }

    public Origin origin(int token) {
        return places.apply(starts[token]);
    }

    /** The place of an offset in the text. */
    public Origin originAt(int offset) {
        return places.apply(offset);
    }

    /** Not a copy; only the first {@link #length} bytes count. */
    public byte[] text() {
        return text;
    }

    public int length() {
        return length;
    }
}
