package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.cli.Cli.GLSL;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.cli.Cli.Run;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.SpirvTools;

class RewriteCommandTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private static final String TWO_RETURNS = """
            #version 450
            layout(location = 0) out float o;
            float f(float x) {
                if (x > 1.0) {
                    return 1.0;
                }
                return x;
            }
            void main() { o = f(o); }
            """;
    private static final byte[] MODULE = Glslang.compile(TWO_RETURNS, "frag");

    @Test
    void oneResultGoesToStandardOutput() throws IOException {
        cli.write("a.spv", MODULE);
        Run run = cli.run("rewrite a.spv").succeeds();
        assertThat(run.bytes()).isEqualTo(MODULE);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void standardInputIsRead() {
        assertThat(cli.reading(MODULE)
                        .run("rewrite - --language spv -o -")
                        .succeeds()
                        .bytes())
                .isEqualTo(MODULE);
        assertThat(cli.reading(GLSL.getBytes(UTF_8))
                        .run("rewrite - --stage frag")
                        .succeeds()
                        .out())
                .isEqualTo(GLSL);
        cli.reading(GLSL.getBytes(UTF_8)).run("rewrite -").fails("<stdin>: error: ");
    }

    @Test
    void aFolderIsMirroredAndABadFileStopsNoOther() throws IOException {
        cli.write("in/a/b.SPV", MODULE);
        cli.write("in/bad.spv", "no magic");
        cli.write("in/c.frag", GLSL);
        cli.write("in/notes.txt", "no shader");
        cli.run("rewrite in missing.spv --out-dir out")
                .fails("in/bad.spv: error: ", "missing.spv: error: cannot read it: No such file");
        assertThat(cli.files("out")).containsExactly("a/b.SPV", "c.frag");
        assertThat(cli.path("out/a/b.SPV")).hasBinaryContent(MODULE);
    }

    @Test
    void messagesComeInTheOrderOfTheFiles() throws IOException {
        for (int i = 10; i < 60; i++) {
            cli.write("in/" + i + ".spv", i % 3 == 0 ? new byte[3] : MODULE);
        }
        String line = "rewrite --rules inline --report in --out-dir out --jobs ";
        assertThat(cli.run(line + 8).fails("in/12.spv: error: ").err())
                .isEqualTo(cli.run(line + 1).err());
    }

    @Test
    void theExtensionFollowsTheFormat() throws IOException {
        cli.write("a.spv", MODULE);
        cli.run("rewrite a.spv --format spvasm --out-dir out").succeeds();
        assertThat(cli.read("out/a.spvasm")).contains("OpFunctionCall");
    }

    @Test
    void theReportLeavesStandardOutputToTheShader() throws IOException {
        cli.write("a.spv", MODULE);
        Run run = cli.run("rewrite --rules inline --report a.spv").succeeds();
        assertThat(run.err()).containsPattern("a.spv: fired: inline\\.[a-z-]+ \\(1\\)");
        assertThat(SpirvTools.disassemble(run.bytes())).doesNotContain("OpFunctionCall");
    }

    @Test
    void theReportGivesEachVetoItsReason() throws IOException {
        cli.write(
                "a.spvasm",
                SpirvTools.disassemble(MODULE).replace("OpFunction %float None", "OpFunction %float DontInline"));
        assertThat(cli.run("rewrite --rules inline --report a.spvasm")
                        .succeeds()
                        .err())
                .containsPattern("a.spvasm.*: veto: inline: .*\\w");
    }

    @Test
    void aPassedLimitNamesTheOptionThatRaisesIt() throws IOException {
        cli.write("a.spv", MODULE);
        cli.run("rewrite a.spv --limit input-bytes=" + (MODULE.length - 1))
                .fails("a.spv: error: ", "--limit input-bytes=N");
        cli.run("rewrite a.spv --limit input-bytes=" + MODULE.length).succeeds();
    }

    @Test
    void theLastWordOnAMacroWins() throws IOException {
        cli.write("a.frag", "#version 450\n#ifdef A\nint defined_ = A;\n#endif\nvoid main() {}\n");
        assertThat(cli.run("rewrite a.frag -UA -DA=7 --reformat").succeeds().out())
                .contains("defined_ = 7");
        assertThat(cli.run("rewrite a.frag -D A --reformat").succeeds().out()).contains("defined_ = 1");
        assertThat(cli.run("rewrite a.frag -DA=7 -UA").succeeds().out()).doesNotContain("defined_");
    }

    @Test
    void theTargetDecidesWhetherVulkanIsDefined() throws IOException {
        cli.write("a.frag", "#version 450\n#ifdef VULKAN\nint vulkan;\n#endif\nvoid main() {}\n");
        assertThat(cli.run("rewrite a.frag").succeeds().out()).contains("int vulkan");
        assertThat(cli.run("rewrite a.frag --target opengl").succeeds().out()).doesNotContain("int vulkan");
    }

    @Test
    void lineDirectivesAreAdded() throws IOException {
        cli.write("a.frag", "#version 450\n#include \"b.glsl\"\nvoid main() {}\n");
        cli.write("b.glsl", "int b;\nint c;\n");
        assertThat(cli.run("rewrite a.frag --line-directives").succeeds().out()).contains("#line ");
    }

    @Test
    void aDiffOfSpirvIsInAssembly() throws IOException {
        cli.write("a.spv", MODULE);
        assertThat(cli.run("rewrite --rules inline --diff a.spv").succeeds().out())
                .startsWith("--- a.spv\n+++ a.spv\n@@ ")
                .containsPattern("\n-.*OpFunctionCall");
        assertThat(cli.run("rewrite --diff a.spv").succeeds().out()).isEmpty();
    }

    @Test
    void aDiffKeepsBytesAndLineEnds() {
        Console pipe = new Console(System.in, System.out, System.err, false, false, cli.folder());
        byte[] diff = Diff.between(
                "a", "// \u00e9\r\nold".getBytes(ISO_8859_1), "// \u00e9\r\nnew\n".getBytes(ISO_8859_1), pipe);
        assertThat(new String(diff, ISO_8859_1))
                .isEqualTo("--- a\n+++ a\n@@ -1,2 +1,2 @@\n // \u00e9\r\n-old\n\\ No newline at end of file\n+new\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aDepfileEscapesWhatMakeWouldRead() throws IOException {
        cli.write("my a.frag", "#version 450\n#include \"#1 $x:y.glsl\"\nvoid main() {}\n");
        cli.write("#1 $x:y.glsl", "int x;\n");
        cli.run(List.of("rewrite", "my a.frag", "-o", "back\\ slash.frag", "--depfile", "a.d"))
                .succeeds();
        assertThat(cli.relative(cli.read("a.d"))).isEqualTo("""
                back\\\\\\ slash.frag: my\\ a.frag \\
                  \\#1\\ $$x\\:y.glsl
                \\#1\\ $$x\\:y.glsl:
                """);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNameCannotAddARecipeToADepfile() throws IOException {
        cli.write("a;b.spv", MODULE);
        cli.run("rewrite a;b.spv -o out.spv --depfile a.d").fails("no way to write the name a;b.spv");
        assertThat(cli.path("out.spv")).doesNotExist();
    }
}
