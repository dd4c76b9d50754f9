package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.cli.Cli.Run;

/** The commands and flags for writing rules, tried on the set that {@code rules --new} starts. */
class OwnRulesTest {
    private static final String EXAMPLE = "mine/examples/square.frag";
    private static final String TWO_SQUARES = """
            #version 450
            layout(location = 0) in vec2 at;
            layout(location = 0) out float sum;
            void main() {
                sum = pow(at.x, 2.0);
                sum += pow(at.y, 2.0);
            }
            """;

    private Cli cli;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        cli = new Cli(folder);
        cli.run("rules --new mine").succeeds();
        cli.write("a.frag", TWO_SQUARES);
    }

    /** What a command that fails prints. */
    private String failing(String line) {
        Run run = cli.run(line);
        assertThat(run.status()).as(run.err()).isEqualTo(Command.FAILURE);
        return run.out();
    }

    private void edit(String file, String from, String to) throws IOException {
        assertThat(cli.read(file)).contains(from);
        cli.write(file, cli.read(file).replace(from, to));
    }

    @Test
    void aNewSetPassesItsTestAndIsNeverWrittenOver() throws IOException {
        assertThat(cli.run("test mine").succeeds().out()).isEqualTo("1 passed, 0 failed\n");
        cli.write("mine/set.drl", "// edited");
        cli.run("rules --new mine").fails("mine exists");
        cli.run("rules --export inline mine").fails("mine exists");
        assertThat(cli.read("mine/set.drl")).isEqualTo("// edited");
    }

    @Test
    void anExportedSetKeepsItsOptionsAndExamples() throws IOException {
        assertThat(cli.run("rules --export merge-return merge-return")
                        .succeeds()
                        .err())
                .contains("--rules ./merge-return");
        cli.run("rules --export merge-return copy").succeeds();
        assertThat(cli.files("copy")).isEqualTo(new Cli(Path.of("rules")).files("merge-return"));
        cli.run("rewrite a.frag --rules copy --set merge-return.entry-points=true")
                .succeeds();
        cli.run("rules --export inlin other").ends(Command.WRONG_USAGE, "did you mean inline");
    }

    @Test
    void testShowsADiffUntilTheOutputIsAccepted() throws IOException {
        edit("mine/set.drl", "{} * {}", "abs({}) * abs({})");
        assertThat(failing("test ."))
                .contains("FAILED", "-    colour = vec4(light * light, 1.0);", "+    colour = vec4(abs(light)");
        cli.run("test mine --update").succeeds();
        cli.run("test mine").succeeds();
    }

    @Test
    void testSaysWhichRulesDidNotFireAndWhy() throws IOException {
        edit("mine/set.drl", "\"pow\"", "\"power\"");
        assertThat(failing("test mine --update"))
                .contains(
                        "mine.square did not fire",
                        "nothing gets past `name == \"power\"`",
                        "no example fires mine.square (source)");
    }

    @Test
    void aRuleOfTheSameNameInAnotherDialectIsNotFired() throws IOException {
        edit("mine/set.drl", "for source", "for spirv\nrule \"mine.square\" when OpFMul() then\nend\nfor source");
        assertThat(cli.run("test mine").succeeds().out()).contains("no example fires mine.square (spirv)\n");
    }

    @Test
    void testChecksTheOtherClaimsOfAHeader() throws IOException {
        edit(EXAMPLE, "// fires: mine.square", "// never: mine.square\n// veto: too deep\n// fires: mine.sqare");
        assertThat(failing("test mine --update"))
                .contains("mine.square fired", "no veto says 'too deep'", "did you mean mine.square");
    }

    @Test
    void testNoticesASecondRunThatChangesTheOutput() throws IOException {
        cli.write("mine/set.drl", """
                for source
                declare Done
                end
                rule "mine.square" when $one : Literal(spelling == "1.0") not Done()
                then edit.replace($one, "1.0 * 3.0"); insert(new Done()); end
                """);
        assertThat(failing("test mine --update")).contains("a second run changes the output");
        edit("mine/set.drl", "for source", "for source\nonce");
        cli.run("test mine").succeeds();
    }

    @Test
    void testingNothingIsNoSuccess() throws IOException {
        Files.delete(cli.path(EXAMPLE));
        assertThat(failing("test mine")).contains("no examples");
        cli.run("test mine/examples").ends(Command.WRONG_USAGE, "no rule set");
    }

    @Test
    void traceAndStopAfterCountTheSameEdits() {
        String trace = cli.run("rewrite a.frag --rules mine --trace").succeeds().err();
        assertThat(trace).contains(": edit 1: mine.square", ": edit 2: mine.square");
        String firstEdit =
                trace.lines().filter(line -> line.startsWith("+ ")).findFirst().orElseThrow();
        assertThat(cli.run("rewrite a.frag --rules mine --stop-after 1")
                        .succeeds()
                        .out())
                .contains(firstEdit.substring(1))
                .containsOnlyOnce("pow");
        assertThat(cli.run("rewrite a.frag --rules mine --stop-after 0").out()).isEqualTo(TWO_SQUARES);
    }

    @Test
    void aBrokenShaderIsNotWrittenAndTheTraceIsStillShown() throws IOException {
        cli.write("bad.drl", """
                for source
                rule "drop" when $sum : Variable(name == "sum") then edit.erase($sum.declare()); end
                """);
        Run run = cli.run("rewrite a.frag --rules mine,bad.drl --trace -o b.frag");
        run.fails("edit 2: mine.square", "error: rule \"drop\" (bad.drl:2)");
        assertThat(cli.path("b.frag")).doesNotExist();
    }

    @Test
    void factsAreNarrowedByTypeLineAndOrigin() {
        assertThat(cli.run("facts a.frag --type Invocation --line 6").succeeds().out())
                .startsWith("a.frag:6:12: BuiltinCall#")
                .containsOnlyOnce("name == \"pow\"");
        assertThat(cli.run("facts a.frag --rules merge-return --derived")
                        .succeeds()
                        .out())
                .contains("name == \"merge-return.entry-points\"")
                .doesNotContain("BuiltinCall");
        assertThat(cli.run("facts a.frag --type Builtn").err()).contains("no fact is a Builtn", "BuiltinCall");
    }

    @Test
    void watchRefusesToFeedOnItsOwnOutput() {
        cli.run("rewrite a.frag --rules mine --watch -o a.frag").ends(Command.WRONG_USAGE, "its own output");
    }

    @Test
    @Timeout(120)
    void watchRunsAgainAtEachSaveAndOutlivesAMistake() throws IOException, InterruptedException {
        ByteArrayOutputStream told = new ByteArrayOutputStream();
        Console console = new Console(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(told, true, UTF_8),
                false,
                false,
                cli.folder());
        Thread watch = new Thread(
                () -> Main.run(List.of("rewrite a.frag --rules mine --watch -o mine/b.frag".split(" ")), console));
        watch.start();
        try {
            awaitRuns(told, 1);
            assertThat(cli.read("mine/b.frag")).contains("at.x * at.x");
            edit("mine/set.drl", "edit.replace", "edit.replce");
            awaitRuns(told, 2);
            assertThat(told.toString(UTF_8)).contains("unknown verb 'replce'");
            edit("mine/set.drl", "edit.replce($pow, \"{} * {}\"", "edit.replace($pow, \"{} + {}\"");
            awaitRuns(told, 3);
            assertThat(cli.read("mine/b.frag")).contains("at.x + at.x");
            edit("a.frag", "at.x", "sum");
            awaitRuns(told, 4);
            assertThat(cli.read("mine/b.frag")).contains("sum + sum");
        } finally {
            watch.interrupt();
            watch.join();
        }
    }

    private static void awaitRuns(ByteArrayOutputStream told, int runs) throws InterruptedException {
        while (told.toString(UTF_8)
                        .lines()
                        .filter(line -> line.endsWith("watching for changes"))
                        .count()
                < runs) {
            Thread.sleep(50);
        }
    }
}
