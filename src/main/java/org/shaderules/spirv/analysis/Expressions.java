package org.shaderules.spirv.analysis;

import java.util.Arrays;

/** A hash table from runs of words to a value and the block from which it holds. A key is written word by word, in place. */
final class Expressions {
    private static final int LENGTH = 0;
    private static final int HASH = 1;
    private static final int VALUE = 2;
    private static final int LABEL = 3;
    private static final int HEAD = 4;

    private int[] keys = new int[256];
    private int[] table = {};
    private int mask;
    private int start;
    private int end;

    /** Empties it, and makes room for so many keys. */
    void reset(int most) {
        int size = Integer.highestOneBit(most + 1) * 4;
        if (table.length < size) {
            table = new int[size];
        } else {
            Arrays.fill(table, 0, size, 0);
        }
        mask = size - 1;
        start = 1;
    }

    /** Starts a key of at most {@code length} words. */
    void begin(int length) {
        end = start + HEAD;
        if (end + length > keys.length) {
            keys = Arrays.copyOf(keys, 2 * (end + length));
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
