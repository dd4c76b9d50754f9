package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.shaderules.cli.Cli.Run;
import org.shaderules.oracle.Glslang;

/** Holds docs/command-line.md to the program. */
class CommandLineManualTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/command-line.md"));
    }

    private static Stream<String> matches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1));
    }

    @Test
    void itsTablesListExactlyTheCommandsAndFlags() throws IOException {
        List<String> flags = Main.commands().stream()
                .flatMap(command -> command.flags().stream())
                .map(flag -> String.join(", ", flag.spellings()))
                .toList();
        assertThat(matches("(?m)^\\| `((-\\w, )?-[\\w-]+)", manual())).hasSameElementsAs(flags);
        assertThat(matches("(?m)^\\| `([a-z]+)` ", manual()))
                .hasSameElementsAs(Main.commands().stream().map(Command::name).toList());
    }

    static Stream<Path> pagesWithCommands() throws IOException {
        try (Stream<Path> sets = Files.list(Path.of("docs/sets"))) {
            return Stream.concat(Stream.of(Path.of("docs/command-line.md"), Path.of("docs/cookbook.md")), sets)
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithCommands")
    void theCommandsOfAPageSucceed(Path page) throws IOException {
        String shader = Files.readString(Path.of("src/main/resources/org/shaderules/cli/training/sample.frag"));
        cli.write("shaders/sky.frag", shader);
        for (String name : matches("(?m)(?<!-o) (\\w+\\.(frag|comp|spv))( |$)", Files.readString(page))
                .toList()) {
            cli.write(name, name.endsWith(".spv") ? Glslang.compile(shader, "frag") : shader.getBytes(UTF_8));
        }
        assertThat(matches("(?m)^shaderules (.*)", Files.readString(page)))
                .isNotEmpty()
                .allSatisfy(line -> cli.run(line).succeeds());
    }

    @Test
    void itsTranscriptsAreReal() throws IOException {
        cli.write("broken.frag", "#version 450\nvoid main() {\n    float fog = 1.0 +;\n}\n");
        assertThat(matches("(?s)```console\n\\$ shaderules (.*?)```", manual()))
                .isNotEmpty()
                .allSatisfy(transcript -> {
                    String[] parts = transcript.split("\n", 2);
                    Run run = cli.run(parts[0]);
                    assertThat(run.out() + run.err()).isEqualTo(parts[1]);
                });
    }

    @Test
    void theErrorOnTheGlslPageIsReal() throws IOException {
        cli.write("blur.frag", "// With no version, it may be ES.\nvoid main() {\n#ifdef GL_ES\ndiscard;\n#endif\n}\n");
        assertThat(matches("(?s)```text\n(.*?)```", Files.readString(Path.of("docs/glsl.md"))))
                .singleElement()
                .satisfies(message -> cli.run("rewrite blur.frag").fails(message));
    }
}
