package org.shaderules.wgsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The distinct names, keywords and numbers of one text, found by their bytes, so that each becomes a string once. */
final class Words {
    @SuppressWarnings("ArrayRecordComponent") // words are never compared
    record Word(byte[] bytes, int hash, String text, Kind kind) {}

    /** Past this many probes the table is under attack or very unlucky, and the word is simply not shared. */
    private static final int MOST_PROBES = 32;

    private static final Words KEYWORDS = new Words(new Word[512], 0);

    static {
        for (Kind kind : Kind.values()) {
            if (kind.keyword() || kind == Kind.UNDERSCORE) {
                byte[] bytes = kind.text().getBytes(UTF_8);
                KEYWORDS.add(new Word(bytes, kind.text().hashCode(), kind.text(), kind));
            }
        }
    }

    private @Nullable Word[] slots;
    private int count;

    Words() {
        this(KEYWORDS.slots.clone(), KEYWORDS.count);
    }

    private Words(@Nullable Word[] slots, int count) {
        this.slots = slots;
        this.count = count;
    }

    /** @param hash of the bytes, as {@link String#hashCode} has it for ASCII */
    Word find(byte[] text, int start, int end, int hash) {
        int slot = home(hash);
        for (int probes = 0; probes < MOST_PROBES; probes++) {
            Word known = slots[slot];
            if (known == null) {
                Word word = name(text, start, end, hash);
                add(word);
                return word;
            }
            if (known.hash == hash && spells(known.bytes, text, start, end)) {
                return known;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        return name(text, start, end, hash);
    }

    /** For words this short a loop is quicker than {@link Arrays#equals}. */
    private static boolean spells(byte[] word, byte[] text, int start, int end) {
        int same = 0;
        while (same < word.length && start + same < end && word[same] == text[start + same]) {
            same++;
        }
        return same == word.length && start + same == end;
    }

    private static Word name(byte[] text, int start, int end, int hash) {
        byte[] bytes = Arrays.copyOfRange(text, start, end);
        return new Word(bytes, hash, new String(bytes, UTF_8), Kind.NAME);
    }

    private int home(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private void add(Word word) {
        if (++count * 2 > slots.length) {
            @Nullable Word[] old = slots;
            slots = new Word[old.length * 4];
            // Keywords go back first, so that no run of names can push one out of reach.
            for (Word keyword : KEYWORDS.slots) {
                if (keyword != null) {
                    place(keyword);
                }
            }
            for (Word known : old) {
                if (known != null && known.kind == Kind.NAME) {
                    place(known);
                }
            }
        }
        place(word);
    }

    private void place(Word word) {
        int slot = home(word.hash);
        while (slots[slot] != null) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = word;
    }
}
