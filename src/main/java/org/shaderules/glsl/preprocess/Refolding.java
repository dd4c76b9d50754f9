package org.shaderules.glsl.preprocess;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * After {@code #define GAIN params.GAIN}, the only way to write {@code params.GAIN} is {@code GAIN}. Where the printer has
 * spelled out such a macro, this puts its name back, which saves the file from losing all its macros.
 */
final class Refolding {
    private final byte[] printed;
    private final Preprocessed original;
    private final IntArrayList words = new IntArrayList();
    private final IntArrayList starts = new IntArrayList();
    private final IntArrayList ends = new IntArrayList();
    private final IntArrayList macroNames = new IntArrayList();

    Refolding(byte[] printed, Preprocessed original) {
        this.printed = printed;
        this.original = original;
    }

    /** Notes the next word that the printer wrote and did not copy. */
    void written(int word, int start, int end) {
        if (original.words().isName(word)
                && original.macros().contains(original.words().spelling(word))) {
            macroNames.add(words.size());
        }
        words.add(word);
        starts.add(start);
        ends.add(end);
    }

    byte[] apply() {
        Lexer lexer = original.lexer(printed);
        Macros macros = new Macros(original.words());
        ConfiguredText text = new ConfiguredText(lexer.numbering());
        boolean atDirective = macroNames.notEmpty() && lexer.skipToDirective();
        int unfolded = 0;
        for (int i = 0; i < macroNames.size(); i++) {
            int name = macroNames.get(i);
            while (atDirective && lexer.start() < starts.get(name)) {
                obey(lexer, macros);
                atDirective = lexer.skipToDirective();
            }
            Macro macro = macros.of(words.get(name));
            int[] body = macro == null || macro.takesArguments() ? new int[0] : macro.body();
            int first = name - IntArrayList.newListWith(body).indexOf(words.get(name));
            if (first >= unfolded && first <= name && spells(first, body)) {
                unfolded = first + body.length;
                text.stopAt(starts.get(first));
                text.resumeAt(lexer.numbering(), starts.get(name));
                text.stopAt(ends.get(name));
                text.resumeAt(lexer.numbering(), ends.get(unfolded - 1));
            }
        }
        return text.finish();
    }

    private static void obey(Lexer lexer, Macros macros) {
        switch (lexer.nextOnLine()) {
            case Kind.DEFINE -> macros.define(lexer);
            case Kind.UNDEF -> macros.undefine(lexer);
            default -> {}
        }
        lexer.skipLine();
    }

    /** Whether the words from this one on are the body, with nothing but a space between them. */
    private boolean spells(int first, int[] body) {
        for (int i = first; i < first + body.length; i++) {
            if (i >= words.size() || words.get(i) != body[i - first]) {
                return false;
            }
            int gap = i == first ? 0 : starts.get(i) - ends.get(i - 1);
            if (gap > 1 || (gap == 1 && printed[ends.get(i - 1)] != ' ')) {
                return false;
            }
        }
        return true;
    }
}
