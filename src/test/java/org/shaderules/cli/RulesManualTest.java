package org.shaderules.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.cli.Cli.Run;
import org.shaderules.oracle.Glslang;

/** Holds docs/tutorial.md and docs/rules.md to the program. */
class RulesManualTest {
    private static final Pattern FILE_OR_COMMAND = Pattern.compile(
            "(?s)this as `([^`]+)`:\n\n```\\w+\n(.*?)```|\n\\$ shaderules ([^\n]*)(.*?)(?=\n\\$ |\n```)");

    @Test
    void theTutorialsCommandsPrintWhatItShows(@TempDir Path folder) throws IOException {
        Cli cli = new Cli(folder);
        Matcher step = FILE_OR_COMMAND.matcher(Files.readString(Path.of("docs/tutorial.md")));
        String last = "";
        while (step.find()) {
            if (step.group(1) != null) {
                cli.write(step.group(1), step.group(2));
            } else {
                Run run = cli.run(step.group(3));
                last = run.out() + run.err();
                assertThat(words(last)).as(step.group(3)).matches(withGaps(words(step.group(4))));
            }
        }
        assertThat(last).isEqualTo("1 passed, 0 failed\n");
    }

    private static String words(String text) {
        return text.strip().replaceAll("[,\\s]+", " ");
    }

    /** Three dots stand for whatever is left out. */
    private static String withGaps(String shown) {
        return Arrays.stream(shown.split(" ?\\.\\.\\. ?", -1))
                .map(Pattern::quote)
                .collect(joining(".*"));
    }

    @Test
    void theRuleSetsInTheGuideDoWhatItSays(@TempDir Path folder) throws IOException {
        Cli cli = new Cli(folder);
        cli.write("a.spv", Glslang.compile("""
                #version 450
                layout(location = 0) out float result;
                float leaf(float x) { return x * 2.0; }
                float tunedFog(float x) { return leaf(x) + 1.0; }
                void main() { result = tunedFog(gl_FragCoord.x); }
                """, "frag"));
        List<String> sets = Pattern.compile("(?s)```drl\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/rules.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(sets).hasSize(3);
        assertThat(report(cli, "double", sets.get(0))).contains("double.add (1)");
        assertThat(report(cli, "keep-tuned", sets.get(1))).contains("inline.splice (1)", "is tuned by hand");
        assertThat(report(cli, "inline-leaves", sets.get(2))).contains("inline-leaves.select", "inline.splice");
    }

    private static String report(Cli cli, String name, String rules) throws IOException {
        cli.write(name + ".drl", rules);
        return cli.run("rewrite a.spv -o b.spv --report --rules " + name + ".drl")
                .succeeds()
                .err();
    }
}
