package org.shaderules.benchmarks;

import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.util.ListStatistics;

/**
 * Gives JMH's iterations to several contestants in turn. They share a process and a minute, so a machine whose speed
 * drifts slows them alike, which separate benchmarks cannot promise. It knows nothing of shaders.
 */
final class TakingTurns {
    private final List<Runnable> contestants;
    private final int needingWarmUp;
    private int warmUps;
    private int measurements;

    /** Only the first {@code needingWarmUp} contestants are warmed up: native code has no need. */
    TakingTurns(List<Runnable> contestants, int needingWarmUp) {
        this.contestants = contestants;
        this.needingWarmUp = needingWarmUp;
    }

    Runnable next(IterationParams iteration) {
        return contestants.get(
                iteration.getType() == IterationType.WARMUP
                        ? warmUps++ % needingWarmUp
                        : measurements++ % contestants.size());
    }

    /** Sorts a fork's scores back to their contestants, in the order of the rounds. */
    static List<List<Double>> scores(BenchmarkResult fork, int contestants) {
        List<List<Double>> scores = new ArrayList<>();
        int turn = 0;
        for (IterationResult iteration : fork.getIterationResults()) {
            if (turn < contestants) {
                scores.add(new ArrayList<>());
            }
            scores.get(turn++ % contestants).add(iteration.getPrimaryResult().getScore());
        }
        return scores;
    }

    static ListStatistics statistics(List<Double> values) {
        return new ListStatistics(
                values.stream().mapToDouble(Double::doubleValue).toArray());
    }

    /** Each round's own ratio. */
    static ListStatistics ratios(List<Double> numerators, List<Double> denominators) {
        ListStatistics ratios = new ListStatistics();
        for (int round = 0; round < numerators.size(); round++) {
            ratios.addValue(numerators.get(round) / denominators.get(round));
        }
        return ratios;
    }
}
