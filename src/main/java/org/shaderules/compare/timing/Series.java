package org.shaderules.compare.timing;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.util.ListStatistics;

/** One figure for each round of a timing. */
public record Series(List<Double> values) {
    public static final int CONFIDENCE_PERCENT = 99;

    public Series {
        values = List.copyOf(values);
    }

    public double mean() {
        return statistics().getMean();
    }

    /** Half the width of the mean's confidence interval. It takes three rounds. */
    public double error() {
        return statistics().getMeanErrorAt(CONFIDENCE_PERCENT / 100.0);
    }

    public double median() {
        return statistics().getPercentile(50);
    }

    public double min() {
        return statistics().getMin();
    }

    public double max() {
        return statistics().getMax();
    }

    public Series map(DoubleUnaryOperator function) {
        return new Series(values.stream().map(function::applyAsDouble).toList());
    }

    /** Each round's own ratio, from which a drift of the machine's speed has cancelled. */
    public Series over(Series denominators) {
        return new Series(IntStream.range(0, values.size())
                .mapToObj(round -> values.get(round) / denominators.values.get(round))
                .toList());
    }

    private ListStatistics statistics() {
        return new ListStatistics(
                values.stream().mapToDouble(Double::doubleValue).toArray());
    }
}
