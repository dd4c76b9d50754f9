package org.shaderules.compare;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.shaderules.compare.harness.Schedule;

/** Fits a timing into the time allowed: half to warm up and half to measure. */
record Budget(Duration time) {
    private static final int MOST_ROUNDS = 12;
    private static final int FEWEST_ROUNDS = 3;

    /** Shaders are dropped before the rounds fall below this. */
    private static final int ROUNDS_TO_KEEP = 8;

    /**
     * The shaders to time: all of them if they fit, or else an even spread from the cheapest to the dearest.
     *
     * @param nanos what a shader costs all candidates together
     */
    List<Integer> sample(List<Integer> shaders, IntToLongFunction nanos) {
        List<Integer> byCost = shaders.stream()
                .sorted(Comparator.comparingLong(nanos::applyAsLong))
                .toList();
        List<Integer> sample = shaders;
        while (sample.size() > 1
                && sample.stream().mapToLong(nanos::applyAsLong).sum() > half().toNanos() / ROUNDS_TO_KEEP) {
            int size = sample.size() * 4 / 5;
            sample = IntStream.range(0, size)
                    .mapToObj(part -> byCost.get((int) ((part + 0.5) * byCost.size() / size)))
                    .sorted()
                    .toList();
        }
        return sample;
    }

    /**
     * Plans the turns.
     *
     * @param cold how many of the contestants need warming up
     * @param roundNanos the time of one pass by each contestant
     */
    Schedule schedule(int contestants, int cold, long roundNanos) {
        int rounds = (int) Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, half().toNanos() / Math.max(1, roundNanos)));
        // A turn runs over by half a pass, on average.
        long round = Math.max(contestants, half().toNanos() / rounds - roundNanos / 2);
        return new Schedule(
                contestants,
                rounds * cold,
                Duration.ofNanos(round / Math.max(1, cold)),
                rounds,
                Duration.ofNanos(round / contestants));
    }

    private Duration half() {
        return time.dividedBy(2);
    }
}
