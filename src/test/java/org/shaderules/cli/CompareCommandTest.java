package org.shaderules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.cli.Cli.Run;
import org.shaderules.compare.Samples;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Installed;
import tools.jackson.jr.ob.JSON;

/** The command, mostly through the examples of docs/compare.md. */
class CompareCommandTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) throws IOException {
        cli = new Cli(folder);
        cli.write("shaders/many.frag", Samples.calling(20));
        cli.write("my-rules.drl", block("drl"));
    }

    private static String manual() throws IOException {
        return Files.readString(Path.of("docs/compare.md"));
    }

    private static String block(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(manual())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private Run example(int number) throws IOException {
        List<String> examples = block("sh").lines().toList();
        assertThat(examples).as("each has a test").hasSize(4);
        return cli.run(examples.get(number).substring("shaderules ".length()) + " --time 1")
                .succeeds();
    }

    /** One column of the first table, from its heading down. */
    private static List<String> column(String out, String heading) {
        List<List<String>> rows = out.lines()
                .takeWhile(line -> !line.isEmpty())
                .map(line -> List.of(line.split(" {2,}")))
                .toList();
        int column = rows.get(0).indexOf(heading);
        return rows.stream().skip(1).map(row -> row.get(column)).toList();
    }

    private static Stream<String> memberNames(Object json) {
        if (json instanceof Map<?, ?> object) {
            return Stream.concat(
                    object.keySet().stream().map(String::valueOf),
                    object.values().stream().flatMap(CompareCommandTest::memberNames));
        }
        return json instanceof List<?> list ? list.stream().flatMap(CompareCommandTest::memberNames) : Stream.empty();
    }

    @Test
    void theTableHasARowForEachCandidate() throws IOException {
        Run run = example(0);
        assertThat(column(run.out(), "candidate")).containsExactly("input", "inline", "inline-once", "copy");
        assertThat(column(run.out(), "calls")).containsExactly("20", "0", "0", "20");
        assertThat(column(run.out(), "shaders/s").subList(1, 4)).allMatch(cell -> cell.matches("[\\d,.]+ ± [\\d,.]+"));
        assertThat(column(run.out(), "against first").subList(2, 4))
                .allMatch(cell -> cell.matches("no difference|[\\d,.]+x (faster|slower)"));
        assertThat(run.err()).isEqualTo("Rewriting...\nTiming...\n");
    }

    @Test
    void eachCandidateHasItsOwnOptions() throws IOException {
        cli.write("shaders/many.frag", Samples.calling(1).replace("0.0;", "0.0" + " + sum".repeat(10) + ";"));
        String out = example(1).out();
        assertThat(column(out, "candidate"))
                .containsExactly("input", "inline-small max-size=10", "inline-small max-size=80");
        assertThat(column(out, "calls")).containsExactly("1", "1", "0");
    }

    @Test
    void thePeerJoinsEveryReport() throws IOException {
        Installed.program("spirv-opt");
        cli.write("sky.spv", Glslang.compile(Samples.calling(3), "frag"));
        Run run = example(2);
        assertThat(run.err()).contains("spirv-opt: its time includes process start", "--inline-entry-points");
        assertThat(cli.read("report.html")).contains("includes process start", "OpFunctionCall");
        Map<String, Object> json = JSON.std.mapFrom(run.out());
        Map<?, ?> peer = (Map<?, ?>) ((List<?>) json.get("candidates")).get(1);
        assertThat(((Map<?, ?>) peer.get("total")).get("calls")).isEqualTo(0);
        assertThat(memberNames(peer)).contains("ratio").doesNotContain("allocatedBytesPerShader");
        String manual = manual();
        assertThat(memberNames(json)).allSatisfy(name -> assertThat(manual).contains("`" + name + "`"));

        cli.run("compare --rules inline --peer spirv-opt shaders")
                .ends(Command.WRONG_USAGE, "only binary SPIR-V, which shaders/many.frag is not");
        cli.run(List.of("compare", "--rules", "copy", "--peer", "spirv-opt --no-such", "--time", "1", "sky.spv"))
                .fails("sky.spv: error: spirv-opt ended with status", "no-such");
    }

    @Test
    void theProfilePointsAtTheQuadraticJoin() throws IOException {
        assertThat(example(3).out())
                .containsSubsequence(
                        "reading", "inserting", "matching", "actions", "  my-rules.called-by-name", "writing")
                .endsWith(block("text"));
    }

    @Test
    void theJavaExampleRunsAndPrintsNothingElse() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        cli.write("Choose.java", block("java")).toString(),
                        cli.path("shaders/many.frag").toString(),
                        "1")
                .redirectErrorStream(true)
                .start();
        List<String> lines = java.inputReader().lines().toList();
        assertThat(lines).endsWith("inline leaves 0 calls", "inline-small max-size=1 leaves 20 calls");
        assertThat(lines.get(0)).startsWith("candidate");
        assertThat(java.waitFor()).isZero();
    }

    @Test
    void aBrokenShaderAndAMissingPeerStillGiveATable() throws IOException {
        cli.write("bad.frag", "#version 450\nvoid main() {");
        Run run = cli.terminal()
                .run("compare --rules copy --rules inline --peer nowhere/spirv-opt bad.frag")
                .fails("nowhere/spirv-opt was not found");
        assertThat(run.err()).containsOnlyOnce("bad.frag:2:");
        assertThat(column(run.out(), "failures")).containsExactly("1", "1", "1");
        assertThat(run.out()).contains("nothing was timed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shaders                                                           | 2 | name each candidate with --rules
            --rules inline                                                    | 2 | name a shader
            --rules inlin shaders                                             | 2 | inline
            --rules inline, shaders                                           | 2 | empty name
            --rules inline-small --rules copy --set inline-small.max-size=1 shaders | 2 | inline-small.max-size
            --set inline-small.max-size=1 --rules inline-small --rules copy shaders | 2 | inline-small.max-size
            --rules inline --peer naga shaders                                | 2 | takes spirv-opt, not 'naga'
            --rules inline --time 0 shaders                                   | 2 | --time takes a number
            --rules inline missing.frag                                       | 1 | no shader to compare
            --rules inline --html shaders/many.frag shaders                   | 1 | It is the input
            --rules my-rules.drl --html my-rules.drl shaders                  | 1 | It is read as
            """)
    void mistakesAreRefusedBeforeAnyWork(String line, int status, String message) {
        assertThat(cli.run("compare " + line).ends(status, message).err()).doesNotContain("Rewriting");
    }
}
