package org.shaderules.compare;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.shaderules.api.Format;
import org.shaderules.api.Join;
import org.shaderules.api.Profiler;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.api.ShaderulesException;
import org.shaderules.compare.Standing.QuadraticJoin;

/** A candidate in the untimed part of a comparison, which rewrites each shader once and keeps what came of it. */
final class Entrant {
    final Candidate candidate;

    private final Shaderules engine;
    private final List<Shader> shaders = new ArrayList<>();
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<Long> nanos = new ArrayList<>();
    private final Set<Optional<Format>> formatsMet = new HashSet<>();

    Entrant(Candidate candidate, Map<String, Integer> limits) {
        this.candidate = candidate;
        engine = (candidate instanceof RuleSets rules ? rules : RuleSets.parse(RuleSets.COPY))
                .builder(limits)
                .build();
    }

    void rewrite(Shader shader) {
        long took = 0;
        Outcome outcome;
        try {
            // Loading the rules and the classes for a format is no part of what a shader costs.
            if (formatsMet.add(shader.settings().format().or(() -> Format.of(shader.name)))) {
                engine.rewrite(shader.name, shader.bytes, shader.settings());
            }
            long start = System.nanoTime();
            Result result = candidate instanceof SpirvOpt peer
                    ? engine.rewrite(shader.name, peer.rewrite(shader.bytes), Settings.DEFAULT.withFormat(Format.SPV))
                    : engine.rewrite(shader.name, shader.bytes, shader.settings());
            took = System.nanoTime() - start;
            outcome = new Outcome.Rewritten(shader.name, result, Tally.of(result));
        } catch (ShaderulesException e) {
            String message = String.valueOf(e.getMessage());
            outcome = new Outcome.Failed(
                    shader.name, e.place().file().equals(shader.name) ? message : shader.name + ": " + message);
        } catch (IOException e) {
            outcome = new Outcome.Failed(shader.name, shader.name + ": error: " + e.getMessage());
        }
        shaders.add(shader);
        outcomes.add(outcome);
        nanos.add(took);
    }

    List<Outcome> outcomes() {
        return List.copyOf(outcomes);
    }

    boolean rewrote(int shader) {
        return outcomes.get(shader) instanceof Outcome.Rewritten;
    }

    boolean rewroteAny() {
        return outcomes.stream().anyMatch(Outcome.Rewritten.class::isInstance);
    }

    /** A cautious guess at a shader's time once the JVM is warm, when it is several times faster than at first. */
    long expectedNanos(int shader) {
        return nanos.get(shader) / (candidate instanceof RuleSets ? 2 : 1);
    }

    /** Empty unless there are such shaders, and it rewrote them all. */
    Optional<Tally> totalOver(List<Integer> chosen) {
        Tally total = Tally.NOTHING;
        for (int shader : chosen) {
            if (!(outcomes.get(shader) instanceof Outcome.Rewritten rewritten)) {
                return Optional.empty();
            }
            total = total.plus(rewritten.tally());
        }
        return chosen.isEmpty() ? Optional.empty() : Optional.of(total);
    }

    List<QuadraticJoin> quadraticJoins() {
        Profiler profiler = engine.profiler();
        Map<List<String>, QuadraticJoin> worst = new LinkedHashMap<>();
        for (int i = 0; i < shaders.size(); i++) {
            Shader shader = shaders.get(i);
            if (candidate instanceof RuleSets && rewrote(i)) {
                profiler.joins(shader.name, shader.bytes, shader.settings()).stream()
                        .filter(Join::quadratic)
                        .forEach(join -> worst.merge(
                                List.of(join.rule(), join.pattern()),
                                new QuadraticJoin(shader.name, join),
                                (old, next) -> old.join().pairs() >= join.pairs() ? old : next));
            }
        }
        return worst.values().stream()
                .sorted(Comparator.comparingLong(found -> -found.join().pairs()))
                .toList();
    }
}
