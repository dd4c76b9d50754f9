package org.shaderules.spirv.edit;

import org.shaderules.spirv.WordBuffer;

/**
 * Words with holes for ids, ready to be copied many times. A <em>reference</em> is an id, or the complement of a slot:
 * an index into the ids that one copy gets.
 */
final class Fragment {
    final WordBuffer words;
    /** The places that hold a reference to be looked up, ascending. */
    private final WordBuffer holes;

    Fragment(int capacity) {
        words = new WordBuffer(capacity);
        holes = new WordBuffer(capacity / 2);
    }

    static int resolve(int reference, int[] ids) {
        return reference < 0 ? ids[~reference] : reference;
    }

    int size() {
        return words.size();
    }

    /** Makes the word at {@code at}, which lies after every hole so far, stand for {@code reference}. */
    void put(int at, int reference) {
        words.array()[at] = reference;
        if (reference < 0) {
            holes.add(at);
        }
    }

    /** Makes the word at {@code at} a hole, whose reference {@link #fill} gives later. */
    void reserve(int at) {
        holes.add(at);
    }

    void fill(int at, int reference) {
        words.array()[at] = reference;
    }

    int referenceAt(int at) {
        return words.array()[at];
    }

    /** Adds an instruction whose operands are all references, or literals that are not negative. */
    void instruction(int opcode, int... references) {
        int at = words.instruction(opcode, references);
        for (int index = 0; index < references.length; index++) {
            put(at + 1 + index, references[index]);
        }
    }

    void copyTo(WordBuffer target, int[] ids) {
        if (size() > 0) {
            copyTo(target, ids, 0, size(), 0);
        }
    }

    /** Copies the words from {@code from} to {@code to}. Takes, and gives back, the index of the next hole. */
    int copyTo(WordBuffer target, int[] ids, int from, int to, int nextHole) {
        int shift = target.add(words.array(), from, to - from) - from;
        int[] copy = target.array();
        int[] places = holes.array();
        int hole = nextHole;
        for (int count = holes.size(); hole < count && places[hole] < to; hole++) {
            int at = places[hole] + shift;
            copy[at] = resolve(copy[at], ids);
        }
        return hole;
    }
}
