package org.shaderules.glsl.preprocess;

import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.source.Tokens;

/**
 * Edited text that keeps its macros can come to mean something else: a use may move past an {@code #undef}, and expanded text
 * may expand again. So it is preprocessed once more, and held against the tokens that the printer meant: those of the input
 * where it copied, and the words as they stand where it wrote.
 */
public final class Rereading {
    private final Preprocessed original;
    private final Tokens tokens;
    private final Lexer lexer;
    private final IntArrayList intended;
    private final Refolding refolding;

    private Rereading(byte[] printed, Preprocessed original) {
        this.original = original;
        tokens = original.tokens();
        lexer = original.lexer(printed);
        intended = new IntArrayList(tokens.count() + tokens.count() / 4);
        refolding = new Refolding(printed, original);
    }

    /**
     * Gives text that comes to the intended tokens, with the same lines; null if it cannot with its macros kept.
     *
     * @param copies as {@code Printer.Spliced} lists them
     */
    public static byte @Nullable [] confirmed(
            byte[] printed, IntList copies, Preprocessed original, Configuration configuration) {
        try {
            return new Rereading(printed, original).confirm(copies, configuration);
        } catch (Fault misread) {
            return null;
        }
    }

    private byte @Nullable [] confirm(IntList copies, Configuration configuration) {
        collect(copies, lexer.file().bytes().length);
        byte[] text = refolding.apply();
        return Preprocessor.yields(new SourceFile("", text), configuration.forOutput(), original.words(), intended)
                ? text
                : null;
    }

    private void collect(IntList copies, int length) {
        byte[] text = tokens.text();
        int written = lexer.at();
        for (int i = 0; i < copies.size(); i += 3) {
            int from = copies.get(i + 1);
            int to = from + copies.get(i + 2);
            while (to > from && (text[to - 1] == ' ' || text[to - 1] == '\t')) {
                to--;
            }
            if (to > from) {
                addWritten(written, copies.get(i));
                addCopied(from, to);
                written = copies.get(i) + to - from;
            }
        }
        addWritten(written, length);
        intended.add(Kind.END);
    }

    private void addWritten(int from, int to) {
        byte[] printed = lexer.file().bytes();
        lexer.jumpTo(from);
        int end = to;
        while (end > from && printed[end - 1] >= 0 && printed[end - 1] <= ' ') {
            end--;
        }
        while (lexer.at() < end) {
            int word = lexer.next();
            if (word == Kind.HASH || word == Kind.DIRECTIVE) {
                lexer.skipLine();
            } else if (lexer.start() < end) {
                intended.add(word);
                refolding.written(word, lexer.start(), lexer.at());
            }
        }
    }

    private void addCopied(int from, int to) {
        for (int token = tokens.firstFrom(from); tokens.start(token) < to; token++) {
            intended.add(tokens.kind(token));
        }
    }
}
