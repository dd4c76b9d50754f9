package org.shaderules.api;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.shaderules.glsl.GlslFile;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.Includes;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.ir.Editor;
import org.shaderules.source.edit.SourceEditor;

/** Reads and writes GLSL. */
final class GlslDocument implements Document, Includes {
    private final Input input;
    private final GlslFile file;

    private GlslDocument(Input input) {
        this.input = input;
        Settings settings = input.settings();
        Stage stage = input.stage().orElse(null);
        Configuration configuration = new Configuration(
                settings.defines(),
                List.copyOf(settings.undefines()),
                stage == null ? "" : macro(stage),
                settings.target() == Target.OPENGL,
                this,
                input.limits());
        file = new GlslFile(
                new SourceFile(input.name(), input.bytes()),
                configuration,
                stage == null ? "" : stage.name().toLowerCase(Locale.ROOT));
    }

    static Document read(Input input) {
        return new GlslDocument(input);
    }

    private static String macro(Stage stage) {
        return switch (stage) {
            case VERTEX, GEOMETRY, FRAGMENT, COMPUTE -> "GL_" + stage.name() + "_SHADER";
            case TESS_CONTROL -> "GL_TESSELLATION_CONTROL_SHADER";
            case TESS_EVALUATION -> "GL_TESSELLATION_EVALUATION_SHADER";
            default -> "GL_" + stage.name() + "_SHADER_EXT";
        };
    }

    @Override
    public SourceFile open(String name, String includer, boolean angled) throws IOException {
        Optional<Include> answer;
        try {
            answer = input.settings().includes().resolve(name, includer, angled);
        } catch (RuntimeException e) {
            // The shader chose the name, so even a sound resolver may throw, as Path.of does for a NUL.
            throw new IOException(e.toString(), e);
        }
        Include found = answer.orElseThrow(() -> new IOException("no such file"));
        return new SourceFile(found.name(), found.content());
    }

    @Override
    public Editor editor() {
        return new SourceEditor(file.shader(), input.limits());
    }

    @Override
    public byte[] write(Format format) {
        return file.write(input.settings().reformat(), input.settings().lineDirectives());
    }

    @Override
    public List<String> includes() {
        return file.includes();
    }

    @Override
    public boolean keepsPreprocessing() {
        return file.keepsPreprocessing();
    }
}
