package org.shaderules.engine.sets;

import java.util.Set;
import java.util.TreeSet;

/** Finds names in code whose comments and strings are blanked. Every start runs this, so it uses no regex. */
public final class Words {
    private Words() {}

    /** Every name in the code, sorted. */
    public static Set<String> in(String code) {
        Set<String> words = new TreeSet<>();
        int at = 0;
        while (at < code.length()) {
            int end = end(code, at);
            if (end > at) {
                words.add(code.substring(at, end));
            }
            at = end + 1;
        }
        return words;
    }

    /** Where the name that starts at {@code start} ends; {@code start} if none does. */
    public static int end(String code, int start) {
        int end = start;
        while (isPart(code, end)) {
            end++;
        }
        return end;
    }

    /** The first place at or after {@code from} where the word stands whole, or -1. */
    public static int find(String code, String word, int from) {
        int at = code.indexOf(word, from);
        while (at >= 0 && (isPart(code, at - 1) || isPart(code, at + word.length()))) {
            at = code.indexOf(word, at + 1);
        }
        return at;
    }

    public static int skipSpace(String code, int from) {
        int at = from;
        while (at < code.length() && Character.isWhitespace(code.charAt(at))) {
            at++;
        }
        return at;
    }

    /** Just past the bracket that closes the one at {@code open}, or -1. */
    public static int pastBrackets(String code, int open) {
        char opening = code.charAt(open);
        char closing = opening == '(' ? ')' : '}';
        int depth = 0;
        for (int at = open; at < code.length(); at++) {
            depth += code.charAt(at) == opening ? 1 : code.charAt(at) == closing ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return -1;
    }

    private static boolean isPart(String code, int at) {
        return at >= 0 && at < code.length() && Character.isJavaIdentifierPart(code.charAt(at));
    }
}
