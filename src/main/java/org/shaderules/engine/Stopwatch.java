package org.shaderules.engine;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Splits a run's time. Each lap goes to whatever has just ended, so the parts add up to the whole. One thread only. */
public final class Stopwatch {
    /** Everything but the rules' actions. */
    public enum Phase {
        READING,
        INSERTING,
        MATCHING,
        FINISHING,
        WRITING
    }

    private final Map<Phase, long[]> phases = new EnumMap<>(Phase.class);
    private final Map<String, long[]> actions = new LinkedHashMap<>();
    private long last = System.nanoTime();

    public void lap(Phase ended) {
        lap(phases.computeIfAbsent(ended, phase -> new long[1]));
    }

    void lap(LoadedRule acted) {
        lap(actions.computeIfAbsent(acted.item.name(), name -> new long[1]));
    }

    private void lap(long[] total) {
        long now = System.nanoTime();
        total[0] += now - last;
        last = now;
    }

    public long nanos(Phase phase) {
        return phases.getOrDefault(phase, new long[1])[0];
    }

    /** By rule, in the order of first firing. */
    public Map<String, Long> actionNanos() {
        Map<String, Long> nanos = new LinkedHashMap<>();
        actions.forEach((rule, total) -> nanos.put(rule, total[0]));
        return nanos;
    }
}
