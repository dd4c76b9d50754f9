package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.cli.Cli.GLSL;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.oracle.Glslang;

@DisabledOnOs(OS.WINDOWS)
class TerminalTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private static final String SETS_TITLE = "// \033]0;title\007 \u009b2J \u202e\n" + GLSL;

    @ParameterizedTest
    @CsvSource({"IBM437, 82f1", "UTF-8, c3a9c2b1", "US-ASCII, c3a9c2b1"})
    void textComesInTheTerminalsEncoding(Charset encoding, String hex) throws IOException {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        Transcoder.to(shown, encoding).write("é±".getBytes(UTF_8));
        assertThat(shown.toByteArray()).asHexString().isEqualToIgnoringCase(hex);
    }

    @Test
    void binaryIsRefused() throws IOException {
        cli.write("a.spv", Glslang.compile(GLSL, "frag"));
        assertThat(cli.terminal()
                        .run("rewrite a.spv")
                        .fails("binary is not written to a terminal")
                        .bytes())
                .isEmpty();
        assertThat(cli.terminal()
                        .run("rewrite a.spv --format spvasm")
                        .succeeds()
                        .out())
                .contains("OpEntryPoint");
    }

    @Test
    void shaderTextStaysTextThereAndExactInAPipe() throws IOException {
        cli.write("a.frag", SETS_TITLE);
        assertThat(cli.terminal().run("rewrite a.frag").succeeds().out())
                .startsWith("// <U+001B>]0;title<U+0007> <U+009B>2J <U+202E>\n");
        assertThat(cli.run("rewrite a.frag").succeeds().out()).isEqualTo(SETS_TITLE);
    }

    @Test
    void theOnlyEscapesInADiffAreItsColours() throws IOException {
        cli.write("\033c.frag", SETS_TITLE);
        String diff = cli.terminal()
                .run("rewrite \033c.frag --reformat --diff")
                .succeeds()
                .out();
        assertThat(diff.replaceAll("\033\\[(1|31|32|36|)m", ""))
                .contains("-void   main")
                .doesNotContain("\033", "\007");
    }

    @Test
    void aFileNameCannotForgeAMessage() throws IOException {
        cli.write("in/\033[2J\nok.spv", "no magic");
        assertThat(cli.run("rewrite in --out-dir out")
                        .fails("in/<U+001B>[2J<U+000A>ok.spv: error: ")
                        .err())
                .hasLineCount(1);
    }

    @Test
    void theProgressBarMakesWayForMessagesAndLeavesNoTrace() throws IOException {
        cli.write("in/a.spv", "no magic");
        cli.write("in/b.spv", "no magic");
        assertThat(cli.terminal()
                        .run("rewrite in --out-dir out")
                        .fails(" \rin/a.spv: error: ")
                        .err())
                .endsWith(" \r");
        assertThat(cli.run("rewrite in --out-dir out").err()).doesNotContain("\r");
    }
}
