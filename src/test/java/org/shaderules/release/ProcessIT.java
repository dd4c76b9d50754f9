package org.shaderules.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.release.Shell.Run;

@EnabledOnOs(OS.LINUX)
class ProcessIT {
    private static final String SHADER =
            "#version 450\n#ifdef A\n#endif\nvoid main() {}\n" + "// Padding.\n".repeat(30_000);

    private Shell shell;

    @BeforeEach
    void writeShader(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        Files.writeString(folder.resolve("a.frag"), SHADER);
    }

    private void fails(String script, String message) throws Exception {
        Run run = shell.attempt(script);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(1);
        assertThat(shell.folder().resolve("a.frag")).hasContent(SHADER);
    }

    @Test
    void runningOutOfSpaceLeavesTheOldOutputAndNothingElse() throws Exception {
        fails(
                "mkdir out; echo old > out/a.frag; ulimit -f 64; shaderules rewrite a.frag --out-dir out",
                "a.frag: error: cannot write out/a.frag: ");
        assertThat(shell.run("ls -A out; cat out/a.frag").out()).isEqualTo("a.frag\nold\n");
    }

    @Test
    void aReadOnlyFolderIsAnError() throws Exception {
        shell.needing("setpriv");
        fails(
                "mkdir -m 555 out; unprivileged \"$JAVA_HOME/bin/java\" -jar \"$JAR\" rewrite a.frag --out-dir out",
                "cannot write out/a.frag: Permission denied");
    }

    @Test
    void aPageThatCannotBeWrittenIsRefusedBeforeTheComparison() throws Exception {
        shell.needing("setpriv");
        fails("""
                mkdir -m 555 out
                unprivileged "$JAVA_HOME/bin/java" -jar "$JAR" compare --rules copy a.frag --html out/new/page.html""", "cannot write out/new/page.html: Permission denied");
    }

    @Test
    void aClosedPipeIsAnError() throws Exception {
        fails("set -o pipefail; shaderules rewrite a.frag | true", "standard output: error: ");
    }

    @Test
    void redirectionIsNoWayToOverwriteAConditional() throws Exception {
        fails("shaderules rewrite - --stage frag -o a.frag < a.frag", "would lose conditionals");
        fails("shaderules rewrite a.frag 1<> a.frag", "standard output is this same file");
    }

    @Test
    void pipesAreReadAndWrittenAsStreams() throws Exception {
        shell.run("""
                mkfifo pipe
                shaderules rewrite <(cat a.frag) --stage frag -o pipe &
                timeout 60 cmp pipe <(shaderules rewrite a.frag)
                wait $!
                test -p pipe""");
    }

    @ParameterizedTest
    @CsvSource({"KILL, ls", "TERM, ls -A"})
    void aKillLeavesOnlyWholeFiles(String signal, String list) throws Exception {
        Run run = shell.run("""
                mkdir in; for i in {100..999}; do ln a.frag in/$i.frag; done
                shaderules rewrite a.frag -o whole
                "$JAVA_HOME/bin/java" -jar "$JAR" rewrite in --out-dir out --jobs 4 &
                until [ -e out/104.frag ]; do kill -0 $!; sleep 0.01; done
                kill -%s $!; wait $! || true
                for name in $(%s out); do [[ $name == *.frag ]]; cmp whole out/$name; echo; done""".formatted(signal, list));
        assertThat(run.out().length()).as("files written").isBetween(1, 899);
    }

    @Test
    void patchAppliesADiff() throws Exception {
        shell.needing("patch").run("""
                cp "$PROJECT/src/main/resources/org/shaderules/cli/training/sample.frag" b.frag
                sed -i 's/$/\\r/' b.frag
                shaderules rewrite b.frag --reformat --diff -o expected | patch --binary b.frag
                cmp b.frag expected""");
    }

    @Test
    void binaryFromAPipeIsNotShownOnATerminal() throws Exception {
        Run run = shell.needing("script").attempt("""
                export SAMPLE=$PROJECT/src/main/resources/org/shaderules/cli/training/sample.spvasm
                script -qec 'cat "$SAMPLE" | "$JAVA_HOME/bin/java" -jar "$JAR" rewrite - --language spvasm --format spv' log""");
        assertThat(run.out()).contains("binary is not written to a terminal");
    }
}
