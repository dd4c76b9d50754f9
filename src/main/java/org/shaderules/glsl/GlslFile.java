package org.shaderules.glsl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.DirectiveExpander;
import org.shaderules.glsl.preprocess.LineDirectives;
import org.shaderules.glsl.preprocess.Preprocessed;
import org.shaderules.glsl.preprocess.Preprocessor;
import org.shaderules.glsl.preprocess.Rereading;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.source.Extensions;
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
        input = Preprocessor.run(file, configuration);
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
        return Extensions.withoutDropped(print(reformat, lineDirectives), shader, lineDirectives);
    }

    private byte[] print(boolean reformat, boolean lineDirectives) {
        byte[] kept = reformat ? null : withMacrosKept();
        expanded = kept == null;
        Style style = reformat ? Style.REFORMAT : expanded ? Style.EXPAND_MACROS : Style.KEEP;
        if (!lineDirectives) {
            return kept != null ? kept : finished(Printer.print(shader, SYNTAX, style));
        }
        Printer.Traced traced = Printer.printWithLines(shader, SYNTAX, style);
        return finished(LineDirectives.add(kept != null ? kept : traced.text(), traced.offsets(), input));
    }

    private byte @Nullable [] withMacrosKept() {
        if (!input.fragile() && (!shader.touched() || input.macros().isEmpty())) {
            return Printer.print(shader, SYNTAX, Style.KEEP);
        }
        Printer.Spliced spliced = Printer.splice(shader, SYNTAX);
        return Rereading.confirmed(spliced.text(), spliced.copies(), input, configuration);
    }

    private byte[] finished(byte[] printed) {
        return expanded ? DirectiveExpander.expand(printed, input, configuration.limits()) : printed;
    }
}
