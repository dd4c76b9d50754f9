package org.shaderules.glsl.parse;

import org.shaderules.glsl.preprocess.Kind;
import org.shaderules.glsl.preprocess.Words;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Tokens;

/** The parser's place in the tokens, and how deep it is. */
final class Cursor {
    private final Tokens tokens;
    private final Words words;
    private final Limits limits;
    private final int deepest;
    private int at;
    private int kind;
    private int depth;

    Cursor(Tokens tokens, Words words, Limits limits) {
        this.tokens = tokens;
        this.words = words;
        this.limits = limits;
        deepest = limits.of(Limit.NESTING);
        kind = tokens.kind(0);
    }

    int at() {
        return at;
    }

    int kind() {
        return kind;
    }

    int kindAhead(int distance) {
        return tokens.kind(Math.min(at + distance, tokens.count() - 1));
    }

    int kindAt(int token) {
        return tokens.kind(token);
    }

    String spelling() {
        return words.spelling(kind);
    }

    String spellingOf(int word) {
        return words.spelling(word);
    }

    /** Whether the word is an identifier that no version reserves. */
    boolean isName(int word) {
        return word >= Kind.PRECISION && words.isName(word);
    }

    /** Before 130, {@code precision} is a name, so only a qualifier after it makes it a keyword. */
    boolean atPrecisionStatement() {
        return kind == Kind.PRECISION && isName(kindAhead(1));
    }

    boolean isNumber() {
        return words.isNumber(kind);
    }

    boolean isString() {
        return words.isString(kind);
    }

    /** Gives the token's word and moves past it. */
    int take() {
        int taken = kind;
        if (taken != Kind.END) {
            kind = tokens.kind(++at);
        }
        return taken;
    }

    boolean accept(int wanted) {
        boolean found = kind == wanted;
        if (found) {
            take();
        }
        return found;
    }

    void expect(int wanted) {
        if (!accept(wanted)) {
            throw expected(words.describe(wanted));
        }
    }

    int name(String what) {
        if (!isName(kind)) {
            throw expected(what);
        }
        return take();
    }

    /** How far ahead the token lies that follows the group which opens at that distance. */
    int pastGroup(int distance, int opening, int closing) {
        int ahead = distance;
        int open = 0;
        int parentheses = 0;
        do {
            int word = kindAhead(ahead++);
            if (word == Kind.END || word == Kind.SEMICOLON) {
                return ahead - 1;
            }
            // A comparison in parentheses neither opens nor closes template arguments.
            parentheses += opening != Kind.LESS ? 0 : word == Kind.OPEN ? 1 : word == Kind.CLOSE ? -1 : 0;
            open += parentheses > 0 ? 0 : word == opening ? 1 : word == closing ? -1 : 0;
        } while (open > 0);
        return ahead;
    }

    /** Moves past a word and the parentheses after it, and gives their text. */
    String takeWithArguments() {
        int first = at;
        for (int count = pastGroup(1, Kind.OPEN, Kind.CLOSE); count > 1; count--) {
            take();
        }
        expect(Kind.CLOSE);
        return textFrom(first);
    }

    /** The tokens from that one to here, with a space where a person would put one. */
    String textFrom(int first) {
        StringBuilder text = new StringBuilder();
        for (int token = first; token < at; token++) {
            int word = tokens.kind(token);
            int before = token == first ? Kind.OPEN : tokens.kind(token - 1);
            boolean joinsNext =
                    before == Kind.OPEN || before == Kind.OPEN_BRACKET || before == Kind.LESS || before == Kind.DOT;
            boolean joinsLast = (word >= Kind.CLOSE && word <= Kind.COMMA)
                    || word == Kind.OPEN
                    || word == Kind.LESS
                    || word == Kind.GREATER;
            text.append(joinsNext || (joinsLast && before != Kind.ASSIGN) ? "" : " ")
                    .append(tokens.spelling(token));
        }
        return text.toString();
    }

    /** Gives the node the tokens from {@code first} up to here. */
    <T extends SourceNode> T span(T node, int first) {
        node.at(first, at - 1);
        return node;
    }

    /** Takes one token as the whole of the node. */
    <T extends SourceNode> T takeAs(T node) {
        node.at(at, at);
        take();
        return node;
    }

    void descend() {
        Interruption.check();
        requireDepth(++depth);
    }

    void requireDepth(int levels) {
        if (levels > deepest) {
            throw limits.passed(Limit.NESTING, tokens.origin(at));
        }
    }

    void ascend(int levels) {
        depth -= levels;
    }

    Fault expected(String what) {
        return fault(at, "expected " + what + ", found " + words.describe(kind));
    }

    Fault fault(int token, String message) {
        return new Fault(tokens.origin(token), message);
    }
}
