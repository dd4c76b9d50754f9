package org.shaderules.spirv.analysis;

import java.util.Arrays;

/** A hash table from runs of words to a value and the block from which it holds. A key is written word by word, in place. */
final class Expressions {
    private static final int LENGTH = 0;
    private static final int HASH = 1;
    private static final int VALUE = 2;
    private static final int LABEL = 3;
    private static final int HEAD = 4;

    private static final int USUAL_WORDS = 8;

    private final int[] table;
    private final int mask;
    private int[] keys;
    private int start = 1;
    private int end;

    /** With room for {@code most} keys, and never more. */
    Expressions(int most) {
        table = new int[Integer.highestOneBit(most + most / 2 + 1) * 2];
        mask = table.length - 1;
        keys = new int[USUAL_WORDS * most];
    }

    /** Starts a key of at most {@code length} words. */
    void begin(int length) {
        end = start + HEAD;
        if (end + length > keys.length) {
            keys = Arrays.copyOf(keys, end + length + end / 2);
        }
    }

    void add(int word) {
        keys[end++] = word;
    }

    void set(int index, int word) {
        keys[start + HEAD + index] = word;
    }

    int get(int index) {
        return keys[start + HEAD + index];
    }

    /** Gives the entry of the key just written. A new one has the label 0. */
    int entry() {
        int hash = 0;
        for (int at = start + HEAD; at < end; at++) {
            hash = (Integer.rotateLeft(hash, 13) + keys[at]) * 0x9E3779B1;
        }
        int bucket = (hash ^ hash >>> 15) & mask;
        for (; table[bucket] != 0; bucket = (bucket + 1) & mask) {
            int other = table[bucket];
            if (keys[other + HASH] == hash
                    && Arrays.equals(keys, other + HEAD, other + keys[other + LENGTH], keys, start + HEAD, end)) {
                return other;
            }
        }
        int made = start;
        keys[made + LENGTH] = end - made;
        keys[made + HASH] = hash;
        keys[made + LABEL] = 0;
        table[bucket] = made;
        start = end;
        return made;
    }

    int value(int entry) {
        return keys[entry + VALUE];
    }

    int label(int entry) {
        return keys[entry + LABEL];
    }

    void put(int entry, int value, int label) {
        keys[entry + LABEL] = label;
        keys[entry + VALUE] = value;
    }
}
