package org.shaderules.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The quick run of each fuzz target. {@code -Dfuzz.inputs} makes it longer, and {@code -Dfuzz.seed} different. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamagedShadersTest {
    @ParameterizedTest
    @EnumSource
    void giveAResultOrOurOwnError(Target target) throws IOException {
        List<byte[]> seeds = target.seeds();
        Mutator mutator = new Mutator(target, Long.getLong("fuzz.seed", 0));
        Path folder = Path.of("target/fuzz", target.name().toLowerCase(Locale.ROOT), "findings");
        Map<Path, String> findings = new TreeMap<>();

        for (int run = 0; run < Integer.getInteger("fuzz.inputs", 1000); run++) {
            byte[] input = mutator.damage(seeds);
            try {
                target.check(input);
            } catch (Finding finding) {
                Path saved = Files.createDirectories(folder).resolve("damaged-" + run);
                findings.put(Files.write(saved, input), finding.getMessage());
            }
        }

        assertThat(findings).isEmpty();
    }
}
