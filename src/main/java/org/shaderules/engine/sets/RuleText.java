package org.shaderules.engine.sets;

import java.util.Arrays;
import org.shaderules.ir.Origin;

/** The text of one rule file. */
public final class RuleText {
    private final String path;
    private final String shownAs;
    private final String text;
    private final String code;

    /**
     * Takes the text as it was saved.
     *
     * @param path within its set, with forward slashes
     * @param shownAs its name in messages
     */
    RuleText(String path, String shownAs, String saved) {
        this.path = path;
        this.shownAs = shownAs;
        this.text = (saved.startsWith("\uFEFF") ? saved.substring(1) : saved)
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                // Web pages indent their examples with spaces that do not break.
                .replace('\u00A0', ' ');
        if (text.indexOf('\0') >= 0) {
            throw new RuleFault(new Origin(shownAs, 0, 0, ""), "this is not UTF-8 text; save it as UTF-8, not UTF-16");
        }
        this.code = blankCommentsAndStrings();
    }

    String path() {
        return path;
    }

    String text() {
        return text;
    }

    /** The text at the same offsets, with spaces for comments and for what stands between quotes. */
    String code() {
        return code;
    }

    int endOfLine(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }

    Origin originAt(int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int line = 1;
        for (int i = 0; i < start; i++) {
            line += text.charAt(i) == '\n' ? 1 : 0;
        }
        return new Origin(shownAs, line, offset - start + 1, text.substring(start, endOfLine(start)));
    }

    RuleFault fault(int offset, String message) {
        return new RuleFault(originAt(offset), message);
    }

    private String blankCommentsAndStrings() {
        char[] blanked = text.toCharArray();
        int at = 0;
        while (at < blanked.length) {
            int end = at + 1;
            if (text.startsWith(TextBlocks.QUOTES, at)) {
                end = TextBlocks.end(text, at);
                if (end < 0) {
                    throw fault(at, "this text block is never closed");
                }
                checkTextBlock(at, end);
                blank(blanked, at + TextBlocks.QUOTES.length(), end - TextBlocks.QUOTES.length());
            } else if (blanked[at] == '"' || blanked[at] == '\'') {
                end = closingQuote(at) + 1;
                Arrays.fill(blanked, at + 1, end - 1, ' ');
            } else if (text.startsWith("//", at)) {
                end = endOfLine(at);
                Arrays.fill(blanked, at, end, ' ');
            } else if (text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    throw fault(at, "this comment is never closed");
                }
                end = close + 2;
                blank(blanked, at, end);
            }
            at = end;
        }
        return new String(blanked);
    }

    private static void blank(char[] code, int from, int to) {
        for (int i = from; i < to; i++) {
            code[i] = code[i] == '\n' ? '\n' : ' ';
        }
    }

    private void checkTextBlock(int start, int end) {
        try {
            TextBlocks.asLiteral(text.substring(start, end));
        } catch (IllegalArgumentException e) {
            throw fault(start, String.valueOf(e.getMessage()));
        }
    }

    private int closingQuote(int open) {
        int end = endOfLine(open);
        int at = open + 1;
        while (at < end && text.charAt(at) != text.charAt(open)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        if (at >= end) {
            throw fault(open, "this string is not closed on its line");
        }
        return at;
    }
}
