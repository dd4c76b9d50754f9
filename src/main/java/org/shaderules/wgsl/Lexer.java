package org.shaderules.wgsl;

import java.util.Locale;
import org.eclipse.collections.api.factory.primitive.IntStacks;
import org.eclipse.collections.api.stack.primitive.MutableIntStack;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.TextLines;
import org.shaderules.source.Tokens;

/**
 * Cuts WGSL into tokens. It also tells template brackets from comparisons, by the specification's template list
 * discovery: a {@code <} after a name opens a list if a {@code >} follows in the same brackets, with no end of an
 * expression between.
 */
final class Lexer {
    private static final boolean[] IN_NAME = new boolean[256];

    static {
        for (int c = 0; c < 128; c++) {
            IN_NAME[c] = c == '_' || Character.isLetterOrDigit(c);
        }
    }

    private final byte[] text;
    private final TextLines lines;
    private final Tokens tokens;
    private final Words words = new Words();
    /** For each {@code <} that may yet open a list, its token and then its depth. */
    private final MutableIntStack candidates = IntStacks.mutable.empty();

    private int at;
    private int depth;
    private Kind previous = Kind.END;

    private Lexer(byte[] text) {
        this.text = text;
        this.lines = new TextLines(text, Characters.beginning(text), Characters::lineBreak);
        this.tokens = new Tokens(Math.min(text.length / 3, 1 << 18) + 16);
        this.at = Characters.beginning(text);
    }

    static Tokens scan(byte[] text) {
        return new Lexer(text).scan();
    }

    private Tokens scan() {
        while ((at = afterBlank(at)) < text.length) {
            int c = text[at];
            if (digit(c) || (c == '.' && digit(byteAt(at + 1)))) {
                number();
            } else if (c < 0 || IN_NAME[c]) {
                word();
            } else {
                symbol(c);
            }
        }
        add(Kind.END, 0, null);
        tokens.finish(text, text.length, offset -> lines.origin("", offset));
        return tokens;
    }

    private int afterBlank(int from) {
        int i = from;
        while (i < text.length) {
            int c = text[i];
            if (c == ' ' || (c >= '\t' && c <= '\r')) {
                i++;
            } else if (c == '/' && byteAt(i + 1) == '/') {
                i = endOfLine(i);
            } else if (c == '/' && byteAt(i + 1) == '*') {
                i = afterBlockComment(i);
            } else if (c < 0 && Characters.blank(Characters.decode(text, i))) {
                i += Characters.width(text[i]);
            } else {
                break;
            }
        }
        return i;
    }

    private int endOfLine(int from) {
        int i = from;
        while (i < text.length && (text[i] > '\r' || Characters.lineBreak(text, i) == 0)) {
            i++;
        }
        return i;
    }

    private int afterBlockComment(int start) {
        int open = 0;
        for (int i = start; i + 1 < text.length; i++) {
            if (text[i] == '/' && text[i + 1] == '*') {
                open++;
                i++;
            } else if (text[i] == '*' && text[i + 1] == '/') {
                i++;
                if (--open == 0) {
                    return i + 1;
                }
            }
        }
        throw fault(start, "this comment never ends");
    }

    private void word() {
        int end = at;
        int hash = 0;
        while (end < text.length) {
            byte c = text[end];
            if (IN_NAME[c & 0xFF]) {
                hash = 31 * hash + c;
                end++;
            } else if (c < 0 && Characters.inName(Characters.decode(text, end))) {
                hash = 31 * hash + Characters.decode(text, end);
                end += Characters.width(c);
            } else {
                break;
            }
        }
        if (end == at) {
            throw strayCharacter();
        }
        Words.Word word = words.find(text, at, end, hash);
        add(word.kind(), end - at, word.text());
    }

    private void number() {
        boolean hex = text[at] == '0' && (byteAt(at + 1) | 0x20) == 'x';
        int first = hex ? at + 2 : at;
        int whole = afterDigits(first, hex);
        boolean point = byteAt(whole) == '.';
        int mantissa = point ? afterDigits(whole + 1, hex) : whole;
        int end = afterExponent(mantissa, hex ? 'p' : 'e');
        boolean fractional = end > whole;
        int suffix = byteAt(end);
        if ((suffix == 'f' || suffix == 'h') && (!hex || end > mantissa)) {
            fractional = true;
            end++;
        } else if ((suffix == 'i' || suffix == 'u') && !fractional) {
            end++;
        }
        if (mantissa - first == (point ? 1 : 0) || IN_NAME[byteAt(end) & 0xFF]) {
            throw fault(at, "this is not a number that WGSL has");
        }
        int hash = 0;
        for (int i = at; i < end; i++) {
            hash = 31 * hash + text[i];
        }
        add(
                fractional ? Kind.FLOAT : Kind.INTEGER,
                end - at,
                words.find(text, at, end, hash).text());
    }

    private int afterDigits(int from, boolean hex) {
        int i = from;
        while (digit(byteAt(i)) || (hex && Character.digit(byteAt(i), 16) >= 0)) {
            i++;
        }
        return i;
    }

    private int afterExponent(int from, char letter) {
        if ((byteAt(from) | 0x20) != letter) {
            return from;
        }
        int digits = byteAt(from + 1) == '+' || byteAt(from + 1) == '-' ? from + 2 : from + 1;
        return digit(byteAt(digits)) ? afterDigits(digits, false) : from;
    }

    private void symbol(int c) {
        int next = byteAt(at + 1);
        switch (c) {
            case '(' -> open(Kind.OPEN_PAREN);
            case '[' -> open(Kind.OPEN_BRACKET);
            case ')' -> close(Kind.CLOSE_PAREN);
            case ']' -> close(Kind.CLOSE_BRACKET);
            case '{' -> endExpression(Kind.OPEN_BRACE);
            case ';' -> endExpression(Kind.SEMICOLON);
            case ':' -> endExpression(Kind.COLON);
            case '}' -> add(Kind.CLOSE_BRACE);
            case ',' -> add(Kind.COMMA);
            case '.' -> add(Kind.DOT);
            case '@' -> add(Kind.AT);
            case '~' -> add(Kind.TILDE);
            case '!' -> add(next == '=' ? Kind.NOT_EQUAL : Kind.BANG);
            case '=' -> equalSign(next);
            case '<' -> lessSign(next);
            case '>' -> greaterSign(next);
            case '+' -> sign(next == '+', Kind.INCREMENT, Kind.PLUS, Kind.PLUS_ASSIGN);
            case '-' -> minusSign(next);
            case '*' -> operator(Kind.STAR, Kind.STAR_ASSIGN);
            case '/' -> operator(Kind.SLASH, Kind.SLASH_ASSIGN);
            case '%' -> operator(Kind.PERCENT, Kind.PERCENT_ASSIGN);
            case '^' -> operator(Kind.CARET, Kind.CARET_ASSIGN);
            case '&' -> logical(next == '&', Kind.AND_AND, Kind.AMPERSAND, Kind.AMPERSAND_ASSIGN);
            case '|' -> logical(next == '|', Kind.OR_OR, Kind.BAR, Kind.BAR_ASSIGN);
            default -> throw strayCharacter();
        }
    }

    private void open(Kind kind) {
        depth++;
        add(kind);
    }

    private void close(Kind kind) {
        dropCandidatesHere();
        depth = Math.max(0, depth - 1);
        add(kind);
    }

    private void endExpression(Kind kind) {
        depth = 0;
        if (candidates.notEmpty()) {
            candidates.clear();
        }
        add(kind);
    }

    private void dropCandidatesHere() {
        while (candidates.notEmpty() && candidates.peek() >= depth) {
            candidates.pop();
            candidates.pop();
        }
    }

    private void equalSign(int next) {
        if (next == '=') {
            add(Kind.EQUAL);
        } else {
            endExpression(Kind.ASSIGN);
        }
    }

    private void lessSign(int next) {
        if (next == '<') {
            operator(Kind.SHIFT_LEFT, Kind.SHIFT_LEFT_ASSIGN);
        } else if (next == '=') {
            add(Kind.LESS_EQUAL);
        } else {
            if (previous == Kind.NAME || previous == Kind.VAR) {
                candidates.push(tokens.count());
                candidates.push(depth);
            }
            add(Kind.LESS);
        }
    }

    private void greaterSign(int next) {
        if (candidates.notEmpty() && candidates.peek() == depth) {
            candidates.pop();
            tokens.setKind(candidates.pop(), Kind.OPEN_TEMPLATE.code());
            add(Kind.CLOSE_TEMPLATE);
        } else if (next == '>') {
            operator(Kind.SHIFT_RIGHT, Kind.SHIFT_RIGHT_ASSIGN);
        } else {
            add(next == '=' ? Kind.GREATER_EQUAL : Kind.GREATER);
        }
    }

    private void minusSign(int next) {
        if (next == '>') {
            add(Kind.ARROW);
        } else {
            sign(next == '-', Kind.DECREMENT, Kind.MINUS, Kind.MINUS_ASSIGN);
        }
    }

    /** {@code a--b} subtracts a negation: only at the end of a statement is a doubled sign one token. */
    private void sign(boolean doubled, Kind step, Kind plain, Kind assigning) {
        if (doubled && endsStatement(afterBlank(at + 2))) {
            add(step);
        } else {
            operator(plain, assigning);
        }
    }

    private boolean endsStatement(int offset) {
        return offset == text.length || text[offset] == ';' || text[offset] == ')';
    }

    private void logical(boolean doubled, Kind lazy, Kind plain, Kind assigning) {
        if (doubled) {
            dropCandidatesHere();
            add(lazy);
        } else {
            operator(plain, assigning);
        }
    }

    private void operator(Kind plain, Kind assigning) {
        if (byteAt(at + plain.text().length()) == '=') {
            endExpression(assigning);
        } else {
            add(plain);
        }
    }

    private void add(Kind symbol) {
        add(symbol, symbol.text().length(), null);
    }

    private void add(Kind kind, int length, @Nullable String spelling) {
        tokens.add(kind.code(), at, at + length, spelling);
        previous = kind;
        at += length;
    }

    private int byteAt(int offset) {
        return offset < text.length ? text[offset] : 0;
    }

    private static boolean digit(int c) {
        return c >= '0' && c <= '9';
    }

    private Fault strayCharacter() {
        int point = text[at] >= 0 ? text[at] : Characters.decode(text, at);
        if (point == Characters.MALFORMED || point == 0) {
            return fault(at, "the text is not UTF-8, which is the only encoding that WGSL has");
        }
        if (point == '#') {
            return fault(at, "unexpected '#': WGSL has no preprocessor, so run your own first");
        }
        boolean visible = point > ' ' && point < 127;
        return fault(
                at,
                "unexpected character "
                        + (visible ? "'" + (char) point + "'" : String.format(Locale.ROOT, "U+%04X", point)));
    }

    private Fault fault(int offset, String message) {
        return new Fault(lines.origin("", offset), message);
    }
}
