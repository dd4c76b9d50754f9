package org.shaderules.benchmarks.inputs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.shaderules.oracle.Shader;

/**
 * Finds inputs by name: {@code production}, {@code million}, {@code calls-N}, {@code returns-N}, {@code functions-N},
 * {@code chain-N}, {@code small}, or the path of a folder.
 */
public final class Inputs {
    private static final Pattern SCALING = Pattern.compile("(calls|returns|functions|chain)-(\\d+)");

    private Inputs() {}

    public static List<Shader> named(String name, Format format) {
        Matcher scaling = SCALING.matcher(name);
        if (scaling.matches()) {
            Scaling kind = Scaling.valueOf(scaling.group(1).toUpperCase(Locale.ROOT));
            return List.of(kind.shader(Integer.parseInt(scaling.group(2)), format));
        }
        return switch (name) {
            case "production" -> Production.shaders(format);
            case "million" -> List.of(Production.million(format));
            case "small" -> read(Path.of("benchmarks/shaders/small"), format);
            default -> read(Path.of(name), format);
        };
    }

    /** Writes inputs to {@code folder/FORMAT/}, in every format. */
    public static void write(String name, Path folder) throws IOException {
        for (Format format : Format.values()) {
            Path target = Files.createDirectories(folder.resolve(format.toString()));
            for (Shader shader : named(name, format)) {
                Files.write(target.resolve(shader.name()), shader.bytes());
            }
        }
    }

    private static List<Shader> read(Path folder, Format format) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .flatMap(file -> format.of(Shader.read(file)).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
