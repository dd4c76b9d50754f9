package org.shaderules.compare;

import org.shaderules.api.Contents;
import org.shaderules.api.Result;

/**
 * What rewriting gave, for one shader or summed over several. Unlike times, these are exact.
 *
 * @param instructions as {@link Contents} counts them
 */
public record Tally(long bytes, long instructions, long calls, long firings, long vetoes) {
    static final Tally NOTHING = new Tally(0, 0, 0, 0, 0);

    static Tally of(Result result) {
        Contents contents = result.contents();
        return new Tally(
                result.output().length,
                contents.instructions(),
                contents.calls(),
                result.firings().values().stream().mapToLong(Integer::longValue).sum(),
                result.vetoes().size());
    }

    Tally plus(Tally other) {
        return new Tally(
                bytes + other.bytes,
                instructions + other.instructions,
                calls + other.calls,
                firings + other.firings,
                vetoes + other.vetoes);
    }
}
