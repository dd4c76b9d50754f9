package org.shaderules.engine;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Limits;

/**
 * One shader's trip through a pipeline.
 *
 * @param editors gives a new editor of that shader for each session
 * @param stopwatch null unless the run is being profiled
 */
public record Run(
        Dialect dialect,
        Supplier<Editor> editors,
        Limits limits,
        @Nullable Observer observer,
        @Nullable Stopwatch stopwatch) {
    void lap(Stopwatch.Phase ended) {
        if (stopwatch != null) {
            stopwatch.lap(ended);
        }
    }

    void lap(LoadedRule acted) {
        if (stopwatch != null) {
            stopwatch.lap(acted);
        }
    }

    Run observedBy(Observer other) {
        return new Run(dialect, editors, limits, other, stopwatch);
    }
}
