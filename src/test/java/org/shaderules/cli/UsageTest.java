package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.cli.Cli.GLSL;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            rewirte a.frag => there is no command 'rewirte'; the commands are rewrite,
            rewrite => name a shader
            rewrite a.frag --fast => there is no option --fast
            rewrite a.frag --outdir b => there is no option --outdir; did you mean --out-dir?
            rewrite a.frag --iff => there is no option --iff; did you mean --diff?
            rewrite a.frag --out b => did you mean --output or --out-dir?
            rewrite a.frag --rules => --rules needs a value
            rewrite a.frag --rules inlin => inline
            rewrite a.frag --rules mine\\absent => there is no rule file or folder
            rewrite a.frag --rules inline, => empty name
            rewrite a.frag --rules merge-return --set merge-return.entry-point=true => merge-return.entry-points
            rewrite a.frag --set loose => --set takes SET.OPTION=VALUE
            rewrite a.frag --limit nestin=5 => nesting
            rewrite a.frag --limit nesting=lots => takes a number
            rewrite a.frag --jobs 0 => --jobs takes a number
            rewrite a.frag --format glsl => --format takes spv|spvasm
            rewrite a.frag --stage pixel => --stage takes vert|
            rewrite a.frag -D1X => is not a macro's name
            rewrite a.frag -o x -o y => more than once
            rewrite a.frag -o x/ => use --out-dir
            rewrite a.frag -o x --in-place => exclude each other
            rewrite a.frag --in-place --format spv => exclude each other
            rewrite a.frag --in-place=false => takes no value
            rewrite a.frag --depfile d => --depfile needs
            rewrite a.frag a.frag => need --out-dir or --in-place
            rewrite . -o x => need --out-dir or --in-place
            rewrite - --out-dir x => standard input goes alone
            completion fish => is not expected here
            """)
    void wrongUsageIsExplainedBeforeAnythingIsWritten(String line, String message) throws IOException {
        cli.write("a.frag", GLSL);
        assertThat(cli.run(line).ends(2, message, "--help").out()).isEmpty();
        assertThat(cli.files("")).containsExactly("a.frag");
    }

    @Test
    void noArgumentsGiveTheOverviewAsAnError() {
        cli.run("").ends(2, cli.run("--help").succeeds().out());
    }

    @Test
    void helpAndVersionGoToStandardOutput() {
        assertThat(cli.run("rewrite -h").succeeds().out())
                .startsWith("Usage: shaderules rewrite")
                .contains("--out-dir DIR");
        assertThat(cli.run("help facts").succeeds().out()).startsWith("Usage: shaderules facts");
        assertThat(cli.run("--version").succeeds().out()).startsWith("shaderules ");
    }

    @Test
    void rulesListsSetsWithTheirOptions() {
        assertThat(cli.run("rules").succeeds().out())
                .contains("inline (spv", "--set merge-return.entry-points=false (boolean)");
    }

    @Test
    void everyTrainingRunSucceeds() throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, UTF_8),
                false,
                false,
                cli.folder());
        assertThat(Training.train(console)).as(() -> err.toString(UTF_8)).isZero();
    }
}
