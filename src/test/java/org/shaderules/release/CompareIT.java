package org.shaderules.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.compare.Samples;
import org.shaderules.release.Shell.Run;

@EnabledOnOs(OS.LINUX)
class CompareIT {
    /** The JVM warns of JMH's use of Unsafe, which must not reach the user. */
    @Test
    void theJarComparesQuietlyWhileJmhIsLocked(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("a.frag"), Samples.calling(2));
        Path lock = folder.resolve("jmh.lock");
        try (FileChannel other = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            other.lock();
            Run run = new Shell(folder).run("""
                    "$JAVA_HOME/bin/java" -Djava.io.tmpdir="$PWD" -jar "$JAR" compare --rules inline --time 1 a.frag""");
            assertThat(run.err()).isEqualTo("Rewriting...\nTiming...\n");
            assertThat(run.out()).startsWith("candidate").doesNotContainIgnoringCase("warning");
        }
    }

    @Test
    void rewritingLoadsNothingOfJmh(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("a.frag"), Samples.calling(2));
        String loaded = new Shell(folder)
                .run("\"$JAVA_HOME/bin/java\" -verbose:class -jar \"$JAR\" rewrite --rules inline a.frag -o b.frag")
                .out();
        assertThat(loaded).contains("org.shaderules.api.").doesNotContain("org.openjdk.jmh", "org.shaderules.compare.");
    }
}
