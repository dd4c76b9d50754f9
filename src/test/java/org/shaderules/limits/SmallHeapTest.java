package org.shaderules.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.cli.Main;
import org.shaderules.oracle.Shader;

/** The command line, in a process with 256 MB of heap. */
class SmallHeapTest {
    @TempDir
    private Path in;

    @TempDir
    private Path out;

    private Jvm rewriteAll(String heap, String sets) throws Exception {
        return Jvm.run(
                heap,
                Main.class,
                "rewrite",
                "--rules",
                sets,
                "--jobs",
                "1",
                in.toString(),
                "--out-dir",
                out.toString());
    }

    private void add(Shader shader) throws Exception {
        Files.write(in.resolve(shader.name()), shader.bytes());
    }

    @Test
    void eachHostileFileIsRefusedByNameAndTheRestAreDone() throws Exception {
        List<Hostile> all = Hostile.all();
        for (Hostile hostile : all) {
            add(hostile.shader());
        }
        try (RandomAccessFile huge = new RandomAccessFile(in.resolve("huge.spv").toFile(), "rw")) {
            huge.setLength(300 << 20);
        }
        add(Texts.glsl("zzz", "int top(int x) { return x; }"));

        Jvm run = rewriteAll("256m", Hostile.SETS);

        for (Hostile hostile : all) {
            assertThat(linesAbout(hostile.shader().name(), run))
                    .singleElement()
                    .asString()
                    .contains(hostile.refusal());
        }
        assertThat(linesAbout("huge.spv", run)).singleElement().asString().endsWith("--limit input-bytes=N");
        assertThat(run.output()).doesNotContain("Exception", "\tat ");
        assertThat(run.status()).isEqualTo(1);
        assertThat(out.toFile().list()).containsExactly("zzz.comp");
    }

    @Test
    void theLargestGrowthThatIsAllowedFits() throws Exception {
        add(Hostile.doublingMacros(16));
        add(Hostile.doublingGlsl(16));
        add(Hostile.doublingWgsl(15));
        add(Hostile.binary(Hostile.doublingAssembly(17)));

        assertThat(rewriteAll("256m", "inline")).isEqualTo(new Jvm(0, ""));
    }

    @Test
    void runningOutOfMemoryFailsOnlyThatFile() throws Exception {
        add(Texts.glsl("large", "void f() {" + ";".repeat(4 << 20) + "}"));
        add(Hostile.doublingGlsl(3));
        add(Texts.glsl("zzz", "int top(int x) { return x; }"));

        Jvm run = rewriteAll("48m", "inline");

        assertThat(run.output().strip()).endsWith("large.comp: error: out of memory; raise the Java heap with -Xmx");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("functions.comp", "zzz.comp");
    }

    private List<String> linesAbout(String file, Jvm run) {
        return run.output()
                .lines()
                .filter(line -> line.startsWith(in.resolve(file) + ":"))
                .toList();
    }
}
