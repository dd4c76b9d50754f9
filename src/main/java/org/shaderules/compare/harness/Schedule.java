package org.shaderules.compare.harness;

import java.io.Serializable;
import java.time.Duration;

/**
 * How long a timing goes on. A turn is one JMH iteration: whole passes, at least one, until its time is up.
 *
 * @param warmUps the turns, in all, that are run first and thrown away
 * @param rounds in each of which every contestant has one turn
 */
public record Schedule(int contestants, int warmUps, Duration warmUpTurn, int rounds, Duration turn)
        implements Serializable {
    public int measurements() {
        return rounds * contestants;
    }

    /** Each round starts one further along, so that nobody always goes first. */
    static int whoseTurn(int measurement, int contestants) {
        return (measurement + measurement / contestants) % contestants;
    }
}
