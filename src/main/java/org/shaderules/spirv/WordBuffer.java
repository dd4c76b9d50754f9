package org.shaderules.spirv;

import java.util.Arrays;

/** A growing run of words whose array can be used in place, which a primitive list does not allow. */
public final class WordBuffer {
    private int[] words;
    private int size;

    public WordBuffer(int capacity) {
        words = new int[capacity];
    }

    /** The first {@link #size} words are the content. Adding may replace the array. */
    public int[] array() {
        return words;
    }

    public int size() {
        return size;
    }

    public void add(int word) {
        int at = skip(1);
        words[at] = word;
    }

    /** Gives the place of the first word added. */
    public int add(int[] source, int from, int count) {
        int at = skip(count);
        System.arraycopy(source, from, words, at, count);
        return at;
    }

    /** Adds an instruction, and gives the place of its first word. */
    public int instruction(int opcode, int... operands) {
        add(Words.header(opcode, operands.length + 1));
        return add(operands, 0, operands.length) - 1;
    }

    /** Leaves room for {@code count} words, and gives the place of the first. */
    public int skip(int count) {
        int at = size;
        size += count;
        if (size > words.length) {
            words = Arrays.copyOf(words, Math.max(size, 2 * words.length));
        }
        return at;
    }
}
