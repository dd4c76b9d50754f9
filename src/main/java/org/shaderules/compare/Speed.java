package org.shaderules.compare;

import java.util.OptionalDouble;
import org.shaderules.compare.timing.Series;

/**
 * How fast a candidate is, warm and on one thread.
 *
 * @param shadersPerSecond in each round
 * @param allocatedPerShader in bytes; empty for another program
 */
public record Speed(Series shadersPerSecond, OptionalDouble allocatedPerShader) {
    /** A throughput over another, with its confidence interval. Above 1 is faster. */
    public record Ratio(double value, double low, double high) {
        /** Two copies of the same code can be compiled and laid out this differently, and no number of rounds shows it. */
        private static final double SMALLEST_DIFFERENCE = 1.03;

        /** Whether no difference has been shown. */
        public boolean withinNoise() {
            return !(low > 1 || high < 1) || Math.max(value, 1 / value) < SMALLEST_DIFFERENCE;
        }
    }

    /** The geometric mean of the rounds' ratios, so that swapping the two gives the reciprocal. */
    public Ratio over(Speed other) {
        Series logarithms = shadersPerSecond.over(other.shadersPerSecond).map(Math::log);
        double mean = logarithms.mean();
        double error = logarithms.error();
        return new Ratio(Math.exp(mean), Math.exp(mean - error), Math.exp(mean + error));
    }
}
