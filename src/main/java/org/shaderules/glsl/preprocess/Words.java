package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * Numbers every distinct spelling in one shader, so that macros and scopes are arrays and no later step hashes a name.
 * A spelling holds one char per byte.
 */
public final class Words {
    /** Differs between runs, so that no shader can be written to collide. The numbers do not depend on it. */
    static final int SEED = (int) System.nanoTime();

    private static final Words FIXED = new Words(Kind.SPELLINGS);

    private int[] slots;
    private int[] hashes;
    private String[] spellings;
    private byte[][] characters;
    private int count;

    public Words() {
        slots = FIXED.slots.clone();
        hashes = FIXED.hashes.clone();
        spellings = FIXED.spellings.clone();
        characters = FIXED.characters.clone();
        count = FIXED.count;
    }

    private Words(String fixed) {
        slots = new int[1024];
        hashes = new int[512];
        spellings = new String[512];
        characters = new byte[512][];
        for (String spelling : fixed.split(" ", -1)) {
            intern(spelling);
        }
    }

    static int mix(int hash, int character) {
        return (hash ^ character) * 0x01000193;
    }

    public int count() {
        return count;
    }

    public String spelling(int word) {
        return spellings[word];
    }

    /** The word as a message shows it. */
    public String describe(int word) {
        if (word == Kind.END || word == Kind.NEWLINE) {
            return word == Kind.END ? "the end of the file" : "the end of the line";
        }
        String text = new String(characters[word], UTF_8);
        int first = text.codePointAt(0);
        return first > ' ' && first < 0x7F ? "'" + text + "'" : String.format("the character U+%04X", first);
    }

    /** Whether it is an identifier or a keyword. */
    public boolean isName(int word) {
        byte first = characters[word][0];
        return Characters.isNamePart(first) && !Characters.isDigit(first);
    }

    public boolean isNumber(int word) {
        String spelling = spellings[word];
        return Characters.isDigit(spelling.charAt(0)) || (spelling.charAt(0) == '.' && word != Kind.DOT);
    }

    public boolean isString(int word) {
        return spellings[word].charAt(0) == '"' && spellings[word].length() > 1;
    }

    public static boolean isIdentifier(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) > Byte.MAX_VALUE || !Characters.isNamePart(name.charAt(i))) {
                return false;
            }
        }
        return !name.isEmpty() && !Characters.isDigit(name.charAt(0));
    }

    /** Whether the preprocessor has met this word. */
    public boolean contains(String spelling) {
        byte[] bytes = spelling.getBytes(ISO_8859_1);
        return find(bytes, 0, bytes.length, hash(bytes, 0, bytes.length)) >= 0;
    }

    int intern(String spelling) {
        byte[] bytes = spelling.getBytes(ISO_8859_1);
        return intern(bytes, 0, bytes.length);
    }

    int intern(byte[] text, int start, int end) {
        return intern(text, start, end, hash(text, start, end));
    }

    int intern(byte[] text, int start, int end, int hash) {
        int word = find(text, start, end, hash);
        return word >= 0 ? word : add(Arrays.copyOfRange(text, start, end), hash);
    }

    private static int hash(byte[] text, int start, int end) {
        int hash = SEED;
        for (int i = start; i < end; i++) {
            hash = mix(hash, text[i]);
        }
        return hash;
    }

    private int find(byte[] text, int start, int end, int hash) {
        int mask = slots.length - 1;
        for (int slot = spread(hash) & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
            int word = slots[slot] - 1;
            if (hashes[word] == hash && spells(characters[word], text, start, end)) {
                return word;
            }
        }
        return -1;
    }

    private int add(byte[] spelling, int hash) {
        if (count == hashes.length) {
            hashes = Arrays.copyOf(hashes, count * 2);
            spellings = Arrays.copyOf(spellings, count * 2);
            characters = Arrays.copyOf(characters, count * 2);
            slots = new int[count * 4];
            for (int word = 0; word < count; word++) {
                place(word);
            }
        }
        hashes[count] = hash;
        characters[count] = spelling;
        spellings[count] = new String(spelling, ISO_8859_1);
        place(count);
        return count++;
    }

    private void place(int word) {
        int mask = slots.length - 1;
        int slot = spread(hashes[word]) & mask;
        while (slots[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = word + 1;
    }

    private static int spread(int hash) {
        return hash ^ (hash >>> 15);
    }

    private static boolean spells(byte[] spelling, byte[] text, int start, int end) {
        if (spelling.length != end - start) {
            return false;
        }
        for (int i = start; i < end; i++) {
            if (spelling[i - start] != text[i]) {
                return false;
            }
        }
        return true;
    }
}
