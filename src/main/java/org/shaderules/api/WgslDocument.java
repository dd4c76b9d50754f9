package org.shaderules.api;

import org.shaderules.ir.Editor;
import org.shaderules.source.Shader;
import org.shaderules.source.edit.SourceEditor;
import org.shaderules.source.text.Printer;
import org.shaderules.source.text.Style;
import org.shaderules.wgsl.Wgsl;
import org.shaderules.wgsl.WgslSyntax;

/** Reads and writes WGSL. */
final class WgslDocument implements Document {
    private final Input input;
    private final Shader shader;

    private WgslDocument(Input input) {
        this.input = input;
        this.shader = Wgsl.read(input.bytes(), input.limits());
    }

    static Document read(Input input) {
        return new WgslDocument(input);
    }

    @Override
    public Editor editor() {
        return new SourceEditor(shader, input.limits());
    }

    @Override
    public byte[] write(Format format) {
        return Printer.print(shader, new WgslSyntax(), input.settings().reformat() ? Style.REFORMAT : Style.KEEP);
    }
}
