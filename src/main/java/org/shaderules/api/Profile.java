package org.shaderules.api;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Where the time of rewriting went, in nanoseconds.
 *
 * @param inserting opening sessions, and telling the rules of nodes: at the start, and after each edit
 * @param matching evaluating conditions, and choosing the next rule to fire
 * @param actions by rule, for those that fired
 * @param finishing edits that were put off until no rule could fire, verifying, and closing sessions
 */
public record Profile(
        long reading, long inserting, long matching, Map<String, Long> actions, long finishing, long writing)
        implements Serializable {
    public Profile {
        actions = Collections.unmodifiableMap(new LinkedHashMap<>(actions));
    }

    /** The time of all actions. */
    public long acting() {
        return actions.values().stream().mapToLong(Long::longValue).sum();
    }

    public long total() {
        return reading + inserting + matching + acting() + finishing + writing;
    }

    public Profile plus(Profile other) {
        Map<String, Long> both = new LinkedHashMap<>(actions);
        other.actions.forEach((rule, nanos) -> both.merge(rule, nanos, Long::sum));
        return new Profile(
                reading + other.reading,
                inserting + other.inserting,
                matching + other.matching,
                both,
                finishing + other.finishing,
                writing + other.writing);
    }
}
