package org.shaderules.compare;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.openjdk.jmh.infra.Blackhole;
import org.shaderules.api.Profile;
import org.shaderules.api.Profiler;
import org.shaderules.api.Shaderules;
import org.shaderules.compare.harness.TakingTurns;

/** The timed part of a {@link Comparison}: a pass takes every shader from bytes to bytes. It is public only for JMH. */
public class CandidatesBenchmark extends TakingTurns {
    /** With no time for profiling, there is none. */
    record Job(List<Candidate> candidates, List<Shader> shaders, Map<String, Integer> limits, Duration profiling)
            implements Serializable {}

    /** By the candidate's place in the job. */
    record Profiles(Map<Integer, Profile> byCandidate) implements Serializable {}

    private final Job job = (Job) input();
    private final Map<Integer, Shaderules> engines = new LinkedHashMap<>();

    @Override
    protected List<Contestant> contestants(Blackhole outputs) {
        List<Contestant> contestants = new ArrayList<>();
        for (Candidate candidate : job.candidates()) {
            switch (candidate) {
                case RuleSets rules -> {
                    // By default only users' sets are verified, which would tilt the race. The untimed pass has done
                    // it.
                    Shaderules engine =
                            rules.builder(job.limits()).verify(false).build();
                    engines.put(contestants.size(), engine);
                    contestants.add(new Contestant(() -> rewrite(engine, outputs), true));
                }
                case SpirvOpt peer -> contestants.add(new Contestant(() -> rewrite(peer, outputs), false));
            }
        }
        return contestants;
    }

    private void rewrite(Shaderules engine, Blackhole outputs) {
        for (Shader shader : job.shaders()) {
            outputs.consume(
                    engine.rewrite(shader.name, shader.bytes, shader.settings()).output());
        }
    }

    private void rewrite(SpirvOpt peer, Blackhole outputs) {
        try {
            for (Shader shader : job.shaders()) {
                outputs.consume(peer.rewrite(shader.bytes));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    @Override
    protected Optional<Serializable> finish() {
        if (job.profiling().isZero()) {
            return Optional.empty();
        }
        // Switching the stopwatch on undoes some compiled code, so the first half only warms up again.
        profile(job.profiling().dividedBy(2));
        return Optional.of(profile(job.profiling().dividedBy(2)));
    }

    private Profiles profile(Duration time) {
        Map<Integer, Profile> profiles = new LinkedHashMap<>();
        long end = System.nanoTime() + time.toNanos();
        do {
            engines.forEach((candidate, engine) -> {
                Profiler profiler = engine.profiler();
                for (Shader shader : job.shaders()) {
                    profiles.merge(
                            candidate, profiler.time(shader.name, shader.bytes, shader.settings()), Profile::plus);
                }
            });
        } while (System.nanoTime() - end < 0);
        return new Profiles(Collections.unmodifiableMap(profiles));
    }
}
