package org.shaderules.compare.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.infra.Blackhole;
import org.shaderules.compare.timing.Series;
import org.shaderules.compare.timing.TimingException;

public class TimerTest {
    private static final Schedule BRIEF = new Schedule(3, 2, Duration.ofMillis(5), 3, Duration.ofMillis(5));
    private static final int MEGABYTE = 1_000_000;

    /** Contestant n allocates n megabytes a pass, which tells them apart without a clock. */
    public static class Allocating extends TakingTurns {
        @Param("false")
        public boolean failing;

        @Override
        protected List<Contestant> contestants(Blackhole outputs) {
            return List.of(taking(1, outputs), taking(2, outputs), taking(3, outputs));
        }

        private Contestant taking(int megabytes, Blackhole outputs) {
            Runnable pass = () -> {
                System.out.print("noise");
                if (failing && megabytes == 2) {
                    throw new IllegalStateException("it tripped");
                }
                outputs.consume(new byte[megabytes * MEGABYTE]);
            };
            return new Contestant(pass, megabytes == 1);
        }
    }

    @Test
    void everyTurnIsCreditedToItsContestant() {
        List<Series> allocated =
                new Timer(Allocating.class, Map.of(), List.of()).run(BRIEF).allocatedBytes();
        assertThat(allocated)
                .extracting(series ->
                        series.map(bytes -> Math.rint(bytes / MEGABYTE)).values())
                .containsExactly(List.of(1.0, 1.0, 1.0), List.of(2.0, 2.0, 2.0), List.of(3.0, 3.0, 3.0));
    }

    @Test
    void aFailingPassGivesItsReason() {
        assertThatThrownBy(() -> new Timer(Allocating.class, Map.of("failing", "true"), List.of()).run(BRIEF))
                .isInstanceOf(TimingException.class)
                .hasMessage("timing failed: it tripped");
    }

    @Test
    void aJvmThatCannotStartIsQuoted() {
        assertThatThrownBy(() -> new Timer(Allocating.class, Map.of(), List.of("-Xnonsense")).run(BRIEF))
                .isInstanceOf(TimingException.class)
                .hasMessageContainingAll("ended early", "-Xnonsense");
    }
}
