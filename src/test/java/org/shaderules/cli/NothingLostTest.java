package org.shaderules.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.cli.Cli.GLSL;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Awkward places for an output. Those that need a real process are in {@code ProcessIT}. */
@DisabledOnOs(OS.WINDOWS)
class NothingLostTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private static final String CONDITIONAL = "#version 450\n#ifdef FAST\nint fast;\n#endif\nvoid main() {}\n";

    @Test
    void inPlaceKeepsPermissionsAndLinks() throws IOException {
        Path file = cli.write("real/a.frag", GLSL);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxrw----"));
        cli.link("a.frag", "real/a.frag");
        String expected = cli.run("rewrite --reformat a.frag").out();
        cli.run("rewrite --reformat --in-place .").succeeds();
        assertThat(cli.read("real/a.frag")).isEqualTo(expected).isNotEqualTo(GLSL);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwxrw----");
        assertThat(cli.path("a.frag")).isSymbolicLink();
        assertThat(cli.files("")).containsExactly("a.frag", "real/a.frag");
    }

    @Test
    void inPlaceRefusesAssemblyWhoseCommentsWouldGo() throws IOException {
        String commented = Files.readString(Path.of("rules/inline/examples/twice.spvasm"));
        cli.write("a.spvasm", commented);
        cli.run("rewrite --rules inline --in-place a.spvasm").fails("would lose its comments");
        assertThat(cli.read("a.spvasm")).isEqualTo(commented);

        cli.write(
                "b.spvasm",
                cli.run("rewrite --rules inline a.spvasm")
                        .out()
                        .replace("%void = ", "OpName %main \"main\"\n%void = "));
        cli.run("rewrite --rules strip-debug --in-place b.spvasm").succeeds();
        assertThat(cli.read("b.spvasm")).startsWith("; SPIR-V").doesNotContain("OpName");
    }

    @Test
    void aFileThatIsPipedInIsStillTheInput() throws IOException {
        cli.write("a.frag", CONDITIONAL);
        cli.write("b.frag", GLSL);
        Cli piped = cli.reading(Files.readAllBytes(cli.path("a.frag")));

        piped.run("rewrite - --stage frag -o a.frag").fails("would lose conditionals");
        piped.run("rewrite - --stage frag -o b.frag").succeeds();

        assertThat(cli.read("a.frag")).isEqualTo(CONDITIONAL);
        assertThat(cli.read("b.frag")).isEqualTo("#version 450\nvoid main() {}\n");
    }

    @Test
    void inPlaceLeavesAnUnchangedFileAlone() throws IOException {
        Path file = Files.setLastModifiedTime(cli.write("a.frag", GLSL), FileTime.fromMillis(0));
        cli.run("rewrite --in-place a.frag").succeeds();
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "in/a.frag --in-place",
                "in/a.frag -o in/a.frag",
                "in/a.frag -o in/../in/./a.frag",
                "in/a.frag -o link.frag",
                "link.frag -o in/a.frag",
                "in --out-dir in",
                "in --out-dir linked"
            })
    void noWayOfOverwritingLosesAConditional(String operands) throws IOException {
        cli.write("in/a.frag", CONDITIONAL);
        cli.link("link.frag", "in/a.frag");
        cli.link("linked", "in");
        cli.run("rewrite " + operands).fails("would lose conditionals, includes or macros");
        assertThat(cli.read("in/a.frag")).isEqualTo(CONDITIONAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#include \"b.glsl\"\nint a;", "#define N 1\nint a = N;"})
    void includesAndMacrosAreNotLostEither(String lines) throws IOException {
        String shader = "#version 450\n" + lines + "\nvoid main() {}\n";
        cli.write("a.frag", shader);
        cli.write("b.glsl", "int b;\n");
        cli.run("rewrite --reformat --in-place a.frag").fails("would lose");
        assertThat(cli.read("a.frag")).isEqualTo(shader);
    }

    @Test
    void macrosThatTheOutputKeepsAreNoObstacle() throws IOException {
        cli.write(
                "a.frag",
                "#version 450\n#define N 1\nint f(int x) { if (x > 0) return 2; return N; }\nvoid main() { f(1); }\n");
        cli.run("rewrite --rules merge-return --in-place a.frag").succeeds();
        assertThat(cli.read("a.frag")).contains("#define N 1").containsOnlyOnce("return ");
    }

    @Test
    void twoInputsWithOneOutputAreBothRefused() throws IOException {
        for (String name : List.of("x/a.frag", "x/b.frag", "y/a.frag")) {
            cli.write(name, GLSL);
        }
        cli.run("rewrite x y x/b.frag --out-dir out")
                .fails("x/a.frag: error: out/a.frag would also be the output of y/a.frag", "y/a.frag: error: ");
        assertThat(cli.files("out")).containsExactly("b.frag");
    }

    @Test
    void outputsThatMeetThroughALinkAreRefused() throws IOException {
        cli.write("in/x/a.frag", GLSL);
        cli.write("in/y/a.frag", GLSL);
        Files.createDirectories(cli.path("out/x"));
        cli.link("out/y", "x");
        cli.run("rewrite in --out-dir out").fails("would also be the output");
        assertThat(cli.path("out/x")).isEmptyDirectory();
    }

    @Test
    void anotherInputIsNeverReplaced() throws IOException {
        cli.write("top/in/a.frag", GLSL);
        cli.write("top/in/in/a.frag", CONDITIONAL);
        cli.run("rewrite top/in --out-dir top").fails("It is the input top/in/a.frag");
        assertThat(cli.read("top/in/a.frag")).isEqualTo(GLSL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-o b.glsl",
                "-o out.frag --depfile b.glsl",
                "-o out.frag --depfile a.frag",
                "-o out.frag --depfile out.frag"
            })
    void nothingThatIsReadIsReplaced(String outputs) throws IOException {
        String shader = "#version 450\n#include \"b.glsl\"\nvoid main() {}\n";
        cli.write("a.frag", shader);
        cli.write("b.glsl", "int b;\n");
        cli.run("rewrite a.frag " + outputs).fails("error: ");
        assertThat(cli.read("a.frag") + cli.read("b.glsl")).isEqualTo(shader + "int b;\n");
    }

    @Test
    void anOutputFolderInsideTheInputIsNotSearched() throws IOException {
        cli.write("in/a.frag", GLSL);
        cli.run("rewrite in --out-dir in/out").succeeds();
        cli.run("rewrite in --out-dir in/out").succeeds();
        assertThat(cli.files("in")).containsExactly("a.frag", "out/a.frag");
    }

    @Test
    void linkLoopsEnd() throws IOException {
        cli.write("in/a.frag", GLSL);
        cli.link("in/again", ".");
        cli.link("in/self.frag", "self.frag");
        cli.run("rewrite in --out-dir out").fails("in/again: warning: ", "in/self.frag: error: ");
        assertThat(cli.files("out")).containsExactly("a.frag");
        cli.run("rewrite in/a.frag -o in/self.frag").fails("cannot write in/self.frag");
    }

    @Test
    void aFileWhereAFolderShouldBeIsKeptAndTheReverse() throws IOException {
        cli.write("in/a.frag", GLSL);
        cli.write("out", "precious");
        cli.run("rewrite in --out-dir out/deeper").fails("out is not a folder");
        cli.run("rewrite in/a.frag -o in").fails("It is a folder");
        assertThat(cli.read("out")).isEqualTo("precious");
    }

    @Test
    void aBadInputLeavesItsOldOutputAndDepfile() throws IOException {
        cli.write("a.spv", "no magic");
        cli.write("out.spv", "old");
        cli.write("out.d", "old list");
        cli.run("rewrite a.spv -o out.spv --depfile out.d").fails("a.spv: error: ");
        assertThat(cli.read("out.d")).isEqualTo("old list");
        assertThat(cli.read("out.spv")).isEqualTo("old");
    }
}
