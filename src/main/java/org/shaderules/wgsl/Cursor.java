package org.shaderules.wgsl;

import org.shaderules.ir.Fault;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Tokens;

/** The parsers' place in the tokens, and how deeply they have nested. */
final class Cursor {
    private final Tokens tokens;
    private final Limits limits;
    private final int deepest;
    private int position;
    private Kind kind;
    private int depth;

    Cursor(Tokens tokens, Limits limits) {
        this.tokens = tokens;
        this.limits = limits;
        this.deepest = limits.of(Limit.NESTING);
        this.kind = kindAt(0);
    }

    int position() {
        return position;
    }

    void moveTo(int token) {
        position = token;
        kind = kindAt(token);
    }

    Kind kind() {
        return kind;
    }

    /** Every token past the last is the end. */
    Kind kindAt(int token) {
        return token < tokens.count() ? Kind.of(tokens.kind(token)) : Kind.END;
    }

    Kind peek() {
        return kindAt(position + 1);
    }

    String spelling(int token) {
        return tokens.spelling(token);
    }

    String spelling() {
        return tokens.spelling(position);
    }

    /** Steps over one token, and gives its index. */
    int take() {
        moveTo(position + 1);
        return position - 1;
    }

    boolean accept(Kind wanted) {
        if (kind != wanted) {
            return false;
        }
        take();
        return true;
    }

    int expect(Kind wanted) {
        if (kind != wanted) {
            throw expected(wanted.described());
        }
        return take();
    }

    /** Whether a list goes on, after its opening bracket or after an item. A comma may follow its last item. */
    boolean continues(boolean first, Kind close) {
        if (!first && !accept(Kind.COMMA) && kind != close) {
            throw expected("',' or " + close.described());
        }
        return !accept(close);
    }

    /** Gives a node the tokens from {@code first} to the last one taken. */
    <T extends SourceNode> T span(T node, int first) {
        node.at(first, position - 1);
        return node;
    }

    void descend() {
        Interruption.check();
        refuseDeeperThanLimit(++depth);
    }

    void ascend(int levels) {
        depth -= levels;
    }

    void refuseDeeperThanLimit(int levels) {
        if (levels > deepest) {
            throw limits.passed(Limit.NESTING, tokens.origin(position));
        }
    }

    Fault expected(String wanted) {
        return fault(
                position,
                "expected " + wanted + ", found " + (kind == Kind.END ? kind.text() : "'" + spelling() + "'"));
    }

    Fault fault(int token, String message) {
        return new Fault(tokens.origin(token), message);
    }
}
