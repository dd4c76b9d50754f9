package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** Text with its macros expanded has no {@code #define}, so the conditionals and {@code #line}s in it must not need one. */
public final class DirectiveExpander {
    private final Preprocessed original;
    private final Words words;
    private final Macros macros;
    private final Lexer configured;
    private final Expander expander;

    /** From a directive's words to what it says wherever it stands, in order. Empty text leaves it as it is. */
    private final Map<IntArrayList, Deque<String>> replacements = new HashMap<>();

    private DirectiveExpander(Preprocessed original, Limits limits) {
        this.original = original;
        words = original.words();
        macros = new Macros(words);
        configured = original.lexer(original.tokens().text());
        expander = new Expander(words, macros, limits, new WithinLine());
    }

    public static byte[] expand(byte[] printed, Preprocessed original, Limits limits) {
        if (original.macros().isEmpty()) {
            return printed;
        }
        DirectiveExpander directives = new DirectiveExpander(original, limits);
        directives.readOriginal();
        return directives.replacements.isEmpty() ? printed : directives.replaceIn(printed);
    }

    private void readOriginal() {
        int open = 0;
        while (nextLine(configured, open)) {
            Lexer whole = configured.fork();
            int first = configured.nextOnLine();
            open += Kind.nesting(first);
            switch (first) {
                case Kind.DEFINE -> macros.define(configured);
                case Kind.UNDEF -> macros.undefine(configured);
                case Kind.IFDEF, Kind.IFNDEF -> {
                    boolean defined = isDefined(configured.nextOnLine());
                    note(whole, !defined ? "" : first == Kind.IFDEF ? "if 1" : "if 0");
                }
                case Kind.IF, Kind.ELIF, Kind.LINE, Kind.PRECISION -> {
                    boolean namesMacro = configured.fork().wordsOnLine().anySatisfy(this::isDefined);
                    note(whole, namesMacro ? words.spelling(first) + spell(expander.expandLine(configured)) : "");
                }
                default -> {}
            }
            configured.skipLine();
        }
    }

    /** Goes to the first word of the next directive; inside a conditional, of the next line. */
    private static boolean nextLine(Lexer lexer, int openConditionals) {
        if (openConditionals == 0) {
            return lexer.skipToDirective();
        }
        int word = lexer.next();
        if (word != Kind.DIRECTIVE) {
            lexer.jumpTo(lexer.start());
        }
        return word != Kind.END;
    }

    private void note(Lexer directive, String replacement) {
        replacements
                .computeIfAbsent(directive.wordsOnLine(), line -> new ArrayDeque<>())
                .add(replacement);
    }

    private byte[] replaceIn(byte[] printed) {
        Lexer lexer = original.lexer(printed);
        ConfiguredText text = new ConfiguredText(lexer.numbering());
        int open = 0;
        while (nextLine(lexer, open)) {
            int start = lexer.at();
            IntArrayList line = lexer.wordsOnLine();
            open += line.isEmpty() ? 0 : Kind.nesting(line.get(0));
            Deque<String> waiting = replacements.get(line);
            String replacement = waiting == null ? "" : waiting.size() > 1 ? waiting.remove() : waiting.element();
            if (!replacement.isEmpty()) {
                text.stopAt(start);
                text.insert(replacement.getBytes(ISO_8859_1));
                text.resumeAt(lexer.numbering(), lexer.endOfWords(start));
            }
            lexer.skipLine();
        }
        return text.finish();
    }

    private String spell(IntArrayList line) {
        StringBuilder spelled = new StringBuilder();
        for (int i = 0; i < line.size(); i++) {
            boolean test = line.get(i) == Kind.DEFINED && i + 1 < line.size();
            boolean enclosed = test && line.get(i + 1) == Kind.OPEN && i + 2 < line.size();
            if (test && isDefined(line.get(enclosed ? i + 2 : i + 1))) {
                spelled.append(" 1");
                i += enclosed ? 3 : 1;
            } else {
                spelled.append(line.get(i) == Kind.SEMICOLON ? "" : " ").append(words.spelling(line.get(i)));
            }
        }
        return spelled.toString();
    }

    private boolean isDefined(int word) {
        return macros.of(word) != null && !macros.isPredefined(word);
    }

    private final class WithinLine implements Expander.Surroundings {
        @Override
        public int next() {
            return Kind.END;
        }

        @Override
        public boolean opensNext() {
            return false;
        }

        @Override
        public int predefined(int name) {
            return name;
        }

        @Override
        public Origin place() {
            return original.tokens().originAt(configured.start());
        }
    }
}
