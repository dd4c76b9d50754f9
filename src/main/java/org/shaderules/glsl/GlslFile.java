package org.shaderules.glsl;

import java.util.List;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.DirectiveExpander;
import org.shaderules.glsl.preprocess.LineDirectives;
import org.shaderules.glsl.preprocess.Preprocessed;
import org.shaderules.glsl.preprocess.Preprocessor;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.glsl.preprocess.Words;
import org.shaderules.ir.Fault;
import org.shaderules.source.Shader;
import org.shaderules.source.text.Printer;
import org.shaderules.source.text.Style;

/** A GLSL file in one configuration: its tree, and the way back to text. */
public final class GlslFile {
    private static final GlslSyntax SYNTAX = new GlslSyntax();

    private final Configuration configuration;
    private final Preprocessed input;
    private final Shader shader;
    private boolean expanded;

    /** @param stage as {@code Function.stage} has it; empty when unknown */
    public GlslFile(SourceFile file, Configuration configuration, String stage) {
        this.configuration = configuration;
        input = Preprocessor.run(file, configuration, new Words());
        Glsl language = new Glsl(input, configuration, stage);
        shader = new Shader(language, input.tokens());
        shader.addAll(language.fileParser().allDeclarations());
        shader.finish();
    }

    public Shader shader() {
        return shader;
    }

    public List<String> includes() {
        return input.includes();
    }

    /** Whether the last output has every conditional, include and macro of the input. */
    public boolean keepsPreprocessing() {
        return !input.resolved() && !(expanded && !input.macros().isEmpty());
    }

    public byte[] write(boolean reformat, boolean lineDirectives) {
        byte[] kept = reformat ? null : Printer.print(shader, SYNTAX, Style.KEEP);
        expanded = kept == null || !meansTheTree(kept);
        if (kept != null && !expanded && !lineDirectives) {
            return kept;
        }
        Style style = reformat ? Style.REFORMAT : expanded ? Style.EXPAND_MACROS : Style.KEEP;
        if (!lineDirectives) {
            return finished(Printer.print(shader, SYNTAX, style));
        }
        Printer.Traced traced = Printer.printWithLines(shader, SYNTAX, style);
        return finished(LineDirectives.add(traced.text(), traced.offsets(), input));
    }

    private byte[] finished(byte[] printed) {
        return expanded ? DirectiveExpander.expand(printed, input, configuration.limits()) : printed;
    }

    /**
     * Text that keeps its macros can come to mean something else: a use may move past an {@code #undef}, and expanded text
     * may expand again. So it is preprocessed once more, and held against the tree's own tokens.
     */
    private boolean meansTheTree(byte[] kept) {
        if (!input.fragile() && (!shader.touched() || input.macros().isEmpty())) {
            return true;
        }
        Preprocessed tree = again(Printer.print(shader, SYNTAX, Style.EXPAND_MACROS));
        try {
            return again(kept).sameTokens(tree);
        } catch (Fault misread) {
            return false;
        }
    }

    private Preprocessed again(byte[] text) {
        return Preprocessor.run(new SourceFile("", text), configuration.forOutput(), input.words());
    }
}
