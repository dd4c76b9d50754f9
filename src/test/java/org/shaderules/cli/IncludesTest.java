package org.shaderules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.cli.Cli.Run;

@DisabledOnOs(OS.WINDOWS)
class IncludesTest {
    private Cli cli;

    @BeforeEach
    void enter(@TempDir Path folder) {
        cli = new Cli(folder);
    }

    private Run include(String operand, String options) throws IOException {
        cli.write("private/key.glsl", "int secret;\n");
        cli.write("work/a.frag", "#version 450\n#include " + operand + "\nvoid main() {}\n");
        return new Cli(cli.path("work")).run("rewrite a.frag" + options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../private/key.glsl",
                "ROOT/private/key.glsl",
                "file-link.glsl",
                "folder-link/key.glsl",
                "folder-link/../private/key.glsl",
                "../work-too/key.glsl",
                "../private/missing.glsl"
            })
    void aFileOutsideTheAllowedFoldersIsRefused(String path) throws IOException {
        cli.link("work/file-link.glsl", "../private/key.glsl");
        cli.link("work/folder-link", "../private");
        cli.write("work-too/key.glsl", "int secret;\n");
        Run run = include('"' + path.replace("ROOT", cli.folder().toString()) + '"', "")
                .fails("a.frag:2:", "is not under the working folder");
        assertThat(run.out() + run.err()).doesNotContain("secret");
    }

    @Test
    void aMissingFolderDoesNotHideALink() throws IOException {
        cli.link("work/link.glsl", "../private/key.glsl");
        assertThat(include("\"missing/../link.glsl\"", "").fails("a.frag:2:").out())
                .isEmpty();
    }

    @Test
    void aSearchFollowsNoLinkOutOfTheAllowedFolders() throws IOException {
        cli.write("private/key.glsl", "int secret;\n");
        cli.link("work/mod/a.frag", "../../private/key.glsl");
        Cli work = new Cli(cli.path("work"));

        work.run("rewrite mod --out-dir out").fails("mod/a.frag: error: ", "is not under the working folder");
        assertThat(work.path("out")).doesNotExist();

        work.run("rewrite mod --out-dir out -I ../private").succeeds();
        assertThat(work.run("rewrite mod/a.frag").out()).isEqualTo(work.read("out/a.frag"));
    }

    @Test
    void anIncludeFolderIsSearchedAndAllowed() throws IOException {
        assertThat(include("<key.glsl>", " -I../private").succeeds().out()).contains("int secret;");
        assertThat(include("\"../private/key.glsl\"", " -I ../private")
                        .succeeds()
                        .out())
                .contains("int secret;");
    }

    @Test
    void quotesLookBesideTheIncluderFirst() throws IOException {
        cli.write("work/lib/outer.glsl", "#include \"inner.glsl\"\n");
        cli.write("work/lib/inner.glsl", "int near;\n");
        cli.write("work/inner.glsl", "int far;\n");
        assertThat(include("\"lib/outer.glsl\"", "").succeeds().out()).contains("int near;");
        include("<inner.glsl>", "").fails("inner.glsl");
    }

    @Test
    void anInputFolderIsAllowedAsAWhole() throws IOException {
        cli.write("mod/common.h", "int common_;\n");
        cli.write("mod/deep/a.frag", "#version 450\n#include \"../common.h\"\nvoid main() {}\n");
        new Cli(Files.createDirectory(cli.path("work")))
                .run("rewrite ../mod --out-dir out")
                .succeeds();
        assertThat(cli.read("work/out/deep/a.frag")).contains("int common_;");
    }

    @Test
    void anErrorPointsIntoTheIncludedFile() throws IOException {
        cli.write("work/b.glsl", "\nint b = ;\n");
        include("\"b.glsl\"", "").fails("b.glsl:2:9: error: ", "    int b = ;\n            ^\n");
    }
}
