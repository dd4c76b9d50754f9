package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs command lines in this process, with {@code folder} as the working folder. */
@SuppressWarnings("ArrayRecordComponent")
record Cli(Path folder, boolean onTerminal, byte[] input) {
    /** Valid, and changed by {@code --reformat}. */
    static final String GLSL = "#version 450\nvoid   main( ) { }\n";

    Cli(Path folder) {
        this(folder, false, new byte[0]);
    }

    /** Paths in the text are relative to the working folder, as a user would see them. */
    record Run(int status, byte[] bytes, String out, String err) {
        Run succeeds() {
            assertThat(status).as(err).isZero();
            return this;
        }

        Run fails(String... messages) {
            return ends(Command.FAILURE, messages);
        }

        Run ends(int expected, String... messages) {
            assertThat(err).contains(messages).doesNotContain("Exception", "\tat ");
            assertThat(status).as(err).isEqualTo(expected);
            return this;
        }
    }

    Cli terminal() {
        return new Cli(folder, true, input);
    }

    Cli reading(byte[] bytes) {
        return new Cli(folder, onTerminal, bytes);
    }

    /** Splits the line at spaces. */
    Run run(String line) {
        return run(line.isEmpty() ? List.of() : List.of(line.split(" ")));
    }

    Run run(List<String> words) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                words,
                new Console(
                        new ByteArrayInputStream(input),
                        out,
                        new PrintStream(err, true, UTF_8),
                        onTerminal,
                        onTerminal,
                        folder));
        return new Run(status, out.toByteArray(), relative(out.toString(UTF_8)), relative(err.toString(UTF_8)));
    }

    String relative(String text) {
        return text.replace(folder + File.separator, "");
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    Path write(String name, byte[] bytes) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.write(path(name), bytes);
    }

    Path link(String name, String target) throws IOException {
        Files.createDirectories(path(name).getParent());
        return Files.createSymbolicLink(path(name), Path.of(target));
    }

    String read(String name) throws IOException {
        return Files.readString(path(name));
    }

    /** Every file under a folder, hidden ones too. */
    List<String> files(String under) throws IOException {
        try (Stream<Path> paths = Files.walk(path(under))) {
            return paths.filter(path -> !Files.isDirectory(path))
                    .map(path -> path(under).relativize(path).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }
}
