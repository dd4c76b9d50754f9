package org.shaderules.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.shaderules.api.Products.DOUBLE_BY_ADDING;
import static org.shaderules.api.Products.engine;
import static org.shaderules.api.Products.rewrite;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleCacheTest {
    private static byte[] run(Path cache, String rules) {
        return rewrite(engine(rules).cacheIn(cache)).output();
    }

    private static List<Path> entries(Path cache) throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            return files.toList();
        }
    }

    @Test
    void equalRulesAreCompiledOnceAndOthersAgain(@TempDir Path cache) throws IOException {
        byte[] first = run(cache, DOUBLE_BY_ADDING);
        Path entry = Files.setLastModifiedTime(entries(cache).get(0), FileTime.fromMillis(0));
        assertThat(run(cache, "// Only a comment is new.\n" + DOUBLE_BY_ADDING)).isEqualTo(first);
        assertThat(entries(cache)).containsExactly(entry);
        assertThat(Files.getLastModifiedTime(entry).toMillis()).isZero();
        assertThat(run(cache, DOUBLE_BY_ADDING.replace("2.0", "3.0"))).isNotEqualTo(first);
    }

    @Test
    void aDamagedEntryDoesNoHarm(@TempDir Path cache) throws IOException {
        byte[] expected = run(cache, DOUBLE_BY_ADDING);
        Path entry = entries(cache).get(0);
        byte[] whole = Files.readAllBytes(entry);
        byte[] flipped = whole.clone();
        flipped[whole.length / 2] ^= 1;
        for (byte[] damaged : List.of(new byte[0], Arrays.copyOf(whole, whole.length - 5), flipped)) {
            Files.write(entry, damaged);
            assertThat(run(cache, DOUBLE_BY_ADDING)).isEqualTo(expected);
            assertThat(Files.readAllBytes(entry)).isEqualTo(whole);
        }
    }

    @Test
    void aCacheThatCannotBeWrittenDoesNoHarm(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        assertThat(run(file.resolve("cache"), DOUBLE_BY_ADDING))
                .isEqualTo(rewrite(engine(DOUBLE_BY_ADDING)).output());
    }

    @Test
    void runsAtTheSameTimeAgree(@TempDir Path cache) throws IOException {
        assertThat(IntStream.range(0, 4)
                        .parallel()
                        .mapToObj(run -> new String(run(cache, DOUBLE_BY_ADDING), UTF_8))
                        .distinct())
                .hasSize(1);
        assertThat(entries(cache)).hasSize(1);
    }

    @Test
    void loadingRulesOverAndOverLeaksNoClasses(@TempDir Path cache) {
        String rules = """
                extends inline
                for spirv
                declare Seen
                    routine : Routine @key
                end
                stratum derive
                rule "see" when $routine : Routine(hasBody) then insertLogical(new Seen($routine)); end
                rule "look" when $routine : Routine() Seen(routine == $routine) then end
                """;
        int loads = Integer.getInteger("loads", 200);
        IntStream.range(0, 30).forEach(warmUp -> run(cache, rules));
        int before = loadedClasses();
        for (int load = 0; load < loads; load++) {
            // Now and then a new text, so that the compiler runs too.
            run(cache, load % 25 == 0 ? rules.replace("look", "look" + load) : rules);
        }
        assertThat(loadedClasses() - before).isLessThan(loads / 2);
    }

    private static int loadedClasses() {
        System.gc();
        return ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
    }
}
