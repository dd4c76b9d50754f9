package org.shaderules.spirv.grammar;

import java.nio.charset.StandardCharsets;

/** String literals: UTF-8, four bytes a word with the first lowest, ended by a zero byte. */
public final class Strings {
    private Strings() {}

    /** The words that the literal at {@code from} takes, or -1 if it has not ended before {@code end}. */
    public static int length(int[] words, int from, int end) {
        for (int i = from; i < end; i++) {
            boolean hasZeroByte = ((words[i] - 0x01010101) & ~words[i] & 0x80808080) != 0;
            if (hasZeroByte) {
                return i - from + 1;
            }
        }
        return -1;
    }

    /** The literal at {@code from}, read no further than {@code end}. */
    public static String decode(int[] words, int from, int end) {
        return new String(bytes(words, from, end), StandardCharsets.UTF_8);
    }

    /** The same, undecoded. */
    public static byte[] bytes(int[] words, int from, int end) {
        int length = 0;
        while (from + length / 4 < end && byteAt(words, from, length) != 0) {
            length++;
        }
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = byteAt(words, from, i);
        }
        return bytes;
    }

    public static int[] encode(String text) {
        return encode(text.getBytes(StandardCharsets.UTF_8));
    }

    public static int[] encode(byte[] bytes) {
        int[] words = new int[bytes.length / 4 + 1];
        for (int i = 0; i < bytes.length; i++) {
            words[i / 4] |= (bytes[i] & 0xFF) << (i % 4 * 8);
        }
        return words;
    }

    private static byte byteAt(int[] words, int from, int index) {
        return (byte) (words[from + index / 4] >>> (index % 4 * 8));
    }
}
