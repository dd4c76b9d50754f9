package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.shaderules.ir.Origin;

/**
 * Adds {@code #line} wherever a printed line would not get the number that it had in the user's file. The input is source
 * string 0, and the included files count from 1.
 */
public final class LineDirectives {
    private final Preprocessed original;
    private final ObjectIntHashMap<String> sourceStrings = new ObjectIntHashMap<>();
    private final Lexer lexer;
    private final ConfiguredText text;
    private int sourceString;

    /** What a compiler adds to the number of a printed line. */
    private int shift;

    private LineDirectives(byte[] printed, Preprocessed original) {
        this.original = original;
        lexer = original.lexer(printed);
        text = new ConfiguredText(lexer.numbering());
        for (String include : original.includes()) {
            sourceStrings.put(include, sourceStrings.size() + 1);
        }
    }

    /** The offsets say where each printed line lay in the configured text; -1 if it is new. */
    public static byte[] add(byte[] printed, int[] offsets, Preprocessed original) {
        return new LineDirectives(printed, original).addAll(offsets, printed.length);
    }

    private byte[] addAll(int[] offsets, int length) {
        boolean allowed = !original.version().stated();
        int parentheses = 0;
        int conditionals = 0;
        while (lexer.at() < length) {
            int start = lexer.at();
            int line = lexer.file().line(start);
            boolean directive = lexer.opensWith('#');
            IntArrayList words = lexer.wordsOnLine();
            lexer.skipLine();
            // No directive may stand among a macro's arguments, and one in a conditional might not be obeyed.
            if (!directive
                    && words.notEmpty()
                    && allowed
                    && parentheses <= 0
                    && conditionals == 0
                    && offsets[line - 1] >= 0) {
                mark(start, line, original.tokens().originAt(offsets[line - 1]));
            }
            if (!directive) {
                parentheses += words.count(word -> word == Kind.OPEN) - words.count(word -> word == Kind.CLOSE);
            } else if (words.notEmpty()) {
                switch (words.get(0)) {
                    case Kind.VERSION -> allowed = true;
                    case Kind.LINE -> obey(words.get(Math.min(1, words.size() - 1)), line);
                    default -> conditionals += Kind.nesting(words.get(0));
                }
            }
        }
        return text.finish();
    }

    private void obey(int word, int line) {
        Numeral number = Numeral.parse(original.words().spelling(word));
        shift = number == null
                ? Integer.MIN_VALUE
                : (int) number.integer() + original.version().lineDirectiveShift() - line - 1;
    }

    private void mark(int start, int line, Origin origin) {
        int wanted = sourceStrings.get(origin.file());
        if (wanted == sourceString && line + shift == origin.line()) {
            return;
        }
        String directive = "#line " + (origin.line() - original.version().lineDirectiveShift());
        if (wanted != sourceString) {
            directive += " " + wanted + " // "
                    + origin.file().replace('\\', '/').replace('\n', ' ').replace('\r', ' ');
        }
        text.stopAt(start);
        text.insert((directive + lexer.file().lineEnd()).getBytes(UTF_8));
        text.resumeAt(lexer.numbering(), start);
        sourceString = wanted;
        shift = origin.line() - line;
    }
}
