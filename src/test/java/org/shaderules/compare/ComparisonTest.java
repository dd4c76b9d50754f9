package org.shaderules.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shaderules.api.Include;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.api.Stage;
import org.shaderules.compare.harness.Schedule;
import org.shaderules.compare.report.TextReport;
import org.shaderules.compare.timing.Series;

class ComparisonTest {
    private static byte[] calling(int functions) {
        return Samples.calling(functions).getBytes(UTF_8);
    }

    private static Speed speed(Double... rounds) {
        return new Speed(new Series(List.of(rounds)), OptionalDouble.empty());
    }

    @Test
    void theTimedJvmGetsTheSettingsAndTheIncludes() {
        List<String> asked = new ArrayList<>();
        Settings settings = Settings.DEFAULT
                .withStage(Stage.FRAGMENT)
                .withDefine("ONE", "1.0")
                .withIncludes((path, includer, angled) -> {
                    asked.add(path);
                    return Optional.of(new Include(path, "float one() { return ONE; }\n".getBytes(UTF_8)));
                });
        byte[] shader = "#version 450\n#include \"one.h\"\nvoid main() { float x = one(); }\n".getBytes(UTF_8);
        String pasted =
                Shaderules.builder().build().rewrite("a", shader, settings).outputText();
        asked.clear();
        List<Integer> turnsLeft = new ArrayList<>();
        Findings findings = new Comparison()
                .rules("copy")
                .rules("copy")
                .shader("no extension", shader, settings)
                .time(Duration.ofMillis(100))
                .listener((step, done, parts) -> turnsLeft.add(parts - done))
                .run();
        assertThat(asked).containsExactly("one.h");
        assertThat(turnsLeft).startsWith(1, 0).endsWith(2, 1, 0);
        assertThat(findings.standings()).extracting(Standing::name).containsExactly("copy", "copy #2");
        assertThat(findings.standings()).allSatisfy(standing -> {
            assertThat(standing.total().orElseThrow()).isEqualTo(new Tally(pasted.length(), 2, 1, 0, 0));
            assertThat(standing.speed().orElseThrow().shadersPerSecond().error())
                    .isFinite();
            assertThat(standing.speed().orElseThrow().allocatedPerShader().orElseThrow())
                    .isGreaterThan(shader.length);
        });
    }

    @Test
    void aFailureLeavesItsShaderOutForAllUnlessTheCandidateFailsOnEveryOne() {
        Findings findings = new Comparison()
                .rules("copy")
                .rules("inline")
                .limit("firings", 30)
                .shader("few.frag", calling(1), Settings.DEFAULT)
                .shader("many.frag", calling(40), Settings.DEFAULT)
                .time(Duration.ofMillis(100))
                .run();
        assertThat(findings.compared()).isEqualTo(1);
        assertThat(findings.standings())
                .extracting(standing -> standing.total().orElseThrow().calls())
                .containsExactly(1L, 0L);
        assertThat(findings.standings().get(1).failures())
                .extracting(Outcome::shader)
                .containsExactly("many.frag");
        assertThat(TextReport.of(findings)).contains("because one failed: 1 shader.");

        Findings hopeless = new Comparison()
                .rules("inline")
                .rules("copy")
                .limit("firings", 30)
                .shader("many.frag", calling(40), Settings.DEFAULT)
                .time(Duration.ofMillis(100))
                .run();
        assertThat(hopeless.standings())
                .extracting(standing -> standing.speed().isPresent())
                .containsExactly(false, true);
        assertThat(hopeless.ratio(hopeless.standings().get(1))).isEmpty();
    }

    @Test
    void aDifferenceMustStandOutFromTheNoise() {
        Speed drifting = speed(100.0, 50.0, 200.0, 80.0);
        Speed twice = speed(201.0, 99.0, 402.0, 160.0);
        assertThat(twice.over(drifting).withinNoise()).isFalse();
        assertThat(twice.over(drifting).value()).isCloseTo(2, within(0.01));
        assertThat(drifting.over(twice).withinNoise()).isFalse();
        assertThat(drifting.over(twice).value()).isCloseTo(0.5, within(0.01));
        assertThat(speed(300.0, 40.0, 500.0, 70.0).over(drifting).withinNoise()).isTrue();
        assertThat(speed(101.0, 50.5, 202.0, 80.8).over(drifting).withinNoise()).isTrue();
    }

    @Test
    void manyShadersAreSampledEvenlyToFitTheTime() {
        Budget budget = new Budget(Duration.ofSeconds(16));
        List<Integer> shaders = IntStream.range(0, 1000).boxed().toList();
        assertThat(budget.sample(shaders, shader -> 1000L)).isEqualTo(shaders);
        List<Integer> sample = budget.sample(shaders, shader -> shader * 100_000L);
        assertThat(sample).hasSizeBetween(15, 20).doesNotHaveDuplicates();
        assertThat(sample.stream().mapToInt(Integer::intValue).average().orElseThrow())
                .isCloseTo(500, within(10.0));
        assertThat(budget.sample(shaders, shader -> 60_000_000_000L)).hasSize(1);
    }

    @Test
    void theScheduleFillsTheTimeWithAtLeastThreeRounds() {
        Budget budget = new Budget(Duration.ofSeconds(24));
        assertThat(budget.schedule(4, 2, 0))
                .isEqualTo(new Schedule(4, 24, Duration.ofMillis(500), 12, Duration.ofMillis(250)));
        assertThat(budget.schedule(2, 2, 60_000_000_000L).rounds()).isEqualTo(3);
    }

    @Test
    void optionsMayStandAmongTheSets() {
        RuleSets rules = RuleSets.parse("inline-small, inline-small.max-size=10,a=b/mine.drl");
        assertThat(rules.sets()).containsExactly("inline-small", "a=b/mine.drl");
        assertThat(rules.options()).containsExactly(entry("inline-small.max-size", "10"));
        assertThat(RuleSets.parse("inline-small,inline-small.max-size=10").name())
                .isEqualTo("inline-small max-size=10");
        assertThatIllegalArgumentException().isThrownBy(() -> RuleSets.parse("inline,"));
    }
}
