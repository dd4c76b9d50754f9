package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.shaderules.glsl.preprocess.Configuration;
import org.shaderules.glsl.preprocess.Preprocessor;
import org.shaderules.glsl.preprocess.SourceFile;
import org.shaderules.ir.Limits;
import org.shaderules.source.Shader;
import org.shaderules.source.Tokens;

/** Reads GLSL that a test writes out. */
final class Samples {
    static final Configuration PLAIN = configured(Map.of(), List.of(), Map.of());

    private Samples() {}

    static Configuration configured(Map<String, String> defines, List<String> undefines, Map<String, String> files) {
        return new Configuration(
                defines,
                undefines,
                "GL_FRAGMENT_SHADER",
                false,
                (name, includer, angled) -> {
                    if (!files.containsKey(name)) {
                        throw new IOException("no such file");
                    }
                    return new SourceFile(name, files.get(name).getBytes(UTF_8));
                },
                Limits.DEFAULT);
    }

    static Configuration including(Map<String, String> files) {
        return configured(Map.of(), List.of(), files);
    }

    static GlslFile read(String text, Configuration configuration) {
        return new GlslFile(new SourceFile("a.frag", text.getBytes(UTF_8)), configuration, "fragment");
    }

    static Shader tree(String text) {
        return read(text, PLAIN).shader();
    }

    static String copied(String text, Configuration configuration) {
        return new String(read(text, configuration).write(false, false), UTF_8);
    }

    static String reformatted(String text) {
        return new String(read(text, PLAIN).write(true, false), UTF_8);
    }

    /** The tokens that the parser would get, with a space between them. */
    static String expanded(String text) {
        Tokens tokens = Preprocessor.run(new SourceFile("a.frag", text.getBytes(UTF_8)), PLAIN)
                .tokens();
        return IntStream.range(0, tokens.count() - 1).mapToObj(tokens::spelling).collect(Collectors.joining(" "));
    }
}
