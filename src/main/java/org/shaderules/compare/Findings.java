package org.shaderules.compare;

import java.util.List;
import java.util.Optional;

/**
 * The result of a {@link Comparison}.
 *
 * @param inputs the shaders as they came, read and written with no rules
 * @param standings in the order of the candidates
 * @param compared how many shaders the totals cover: those on which no candidate failed, leaving aside any candidate
 *     that failed on all
 * @param timed how many of those were timed: all, or a sample if a pass would take too long
 */
public record Findings(Standing inputs, List<Standing> standings, int compared, int timed) {
    /** A candidate's throughput over the first one's; empty for the first, and unless both were timed. */
    public Optional<Speed.Ratio> ratio(Standing standing) {
        Standing first = standings.getFirst();
        return standing.name().equals(first.name())
                ? Optional.empty()
                : standing.speed().flatMap(speed -> first.speed().map(speed::over));
    }

    public int shaders() {
        return inputs.outcomes().size();
    }

    public boolean hasFailures() {
        return standings.stream().anyMatch(standing -> !standing.failures().isEmpty());
    }
}
