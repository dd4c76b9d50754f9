package org.shaderules.oracle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The shaders in {@code src/test/resources/cases}, each built around one trap that its first line names. */
public final class Cases {
    public static final Path FOLDER = Path.of("src/test/resources/cases");

    private Cases() {}

    public static Shader named(String fileName) {
        return Shader.read(FOLDER.resolve(fileName));
    }

    /** Every case as it is written, in the order of their names. */
    public static List<Shader> all() {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().map(Shader::read).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The cases as SPIR-V binaries: assembly assembled, and GLSL compiled both without and with debug information. */
    public static List<Shader> modules() {
        return all().stream().flatMap(Cases::modulesOf).toList();
    }

    private static Stream<Shader> modulesOf(Shader source) {
        if (source.isWgsl()) {
            return Stream.empty();
        }
        Shader plain = new Shader(source.name() + ".spv", source.module());
        if (source.isSpirv()) {
            return Stream.of(plain);
        }
        byte[] debug = Glslang.compileWithDebugInfo(source.text(), source.extension());
        return Stream.of(plain, new Shader(source.name() + ".debug.spv", debug));
    }
}
