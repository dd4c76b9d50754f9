package org.shaderules.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.shaderules.api.Format;
import org.shaderules.api.Profile;
import org.shaderules.api.Settings;
import org.shaderules.compare.CandidatesBenchmark.Job;
import org.shaderules.compare.CandidatesBenchmark.Profiles;
import org.shaderules.compare.Standing.QuadraticJoin;
import org.shaderules.compare.harness.Schedule;
import org.shaderules.compare.harness.Timer;
import org.shaderules.compare.harness.Timer.Times;

/**
 * Runs candidates on the same shaders, and finds what each makes of them and how fast. It prints nothing. Timing needs
 * {@code org.openjdk.jmh:jmh-core}, and happens in a new JVM with this one's {@code java.class.path}.
 *
 * <pre>{@code
 * Findings findings = new Comparison().rules("inline").rules("inline-small").shader(Path.of("sky.spv")).run();
 * }</pre>
 */
public final class Comparison {
    public static final Duration DEFAULT_TIME = Duration.ofSeconds(30);

    private static final int PROFILING_ONE_IN = 5;

    /** The parts of a run, in order. */
    public enum Step {
        REWRITING,
        COUNTING_JOINS,
        TIMING
    }

    /** Hears of progress, on the thread that runs the comparison. A step begins with none of its parts done. */
    @FunctionalInterface
    public interface Listener {
        void progress(Step step, int done, int parts);
    }

    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Shader> shaders = new ArrayList<>();
    private final Map<String, Integer> limits = new LinkedHashMap<>();
    private Duration time = DEFAULT_TIME;
    private boolean profile;
    private Listener listener = (step, done, parts) -> {};

    /** Adds a candidate. The others are measured against the first. */
    public Comparison candidate(Candidate candidate) {
        candidates.add(candidate);
        return this;
    }

    /** Adds a candidate as {@link RuleSets#parse} reads it. */
    public Comparison rules(String pipeline) {
        return candidate(RuleSets.parse(pipeline));
    }

    public Comparison shader(Path file) throws IOException {
        return shader(file.toString(), Files.readAllBytes(file), Settings.DEFAULT);
    }

    /** Adds a shader. A listener in the settings hears nothing of the timed passes. */
    public Comparison shader(String name, byte[] bytes, Settings settings) {
        shaders.add(new Shader(name, bytes, settings));
        return this;
    }

    /** Sets one of {@link org.shaderules.api.Shaderules#limits} for every candidate. */
    public Comparison limit(String name, int value) {
        limits.put(name, value);
        return this;
    }

    /** About how long the whole run should take; by default, 30 s. More time gives smaller errors, and a larger sample of many shaders. */
    public Comparison time(Duration time) {
        if (time.isNegative() || time.isZero()) {
            throw new IllegalArgumentException("the time must be more than zero");
        }
        this.time = time;
        return this;
    }

    /** Also splits each rule set's time into its parts, and looks for quadratic joins. */
    public Comparison profile(boolean profile) {
        this.profile = profile;
        return this;
    }

    public Comparison listener(Listener listener) {
        this.listener = listener;
        return this;
    }

    /**
     * Runs the comparison. A shader on which a candidate fails is a finding, not an exception.
     *
     * @throws IllegalArgumentException if there is no candidate or no shader, or spirv-opt cannot read a shader's format
     * @throws org.shaderules.api.ShaderulesException if a candidate's sets or options are wrong
     * @throws org.shaderules.compare.timing.TimingException if the timed JVM fails
     */
    public Findings run() {
        if (candidates.isEmpty() || shaders.isEmpty()) {
            throw new IllegalArgumentException("there is no " + (shaders.isEmpty() ? "shader" : "candidate"));
        }
        Timer.requireJmh();
        long start = System.nanoTime();
        List<Entrant> entrants =
                candidates.stream().map(each -> new Entrant(each, limits)).toList();
        Entrant inputs = readInputs();
        rewriteAll(entrants);
        List<List<QuadraticJoin>> joins = countJoins(entrants);

        List<Entrant> finishers = entrants.stream().filter(Entrant::rewroteAny).toList();
        List<Integer> compared = IntStream.range(0, finishers.isEmpty() ? 0 : shaders.size())
                .filter(shader -> finishers.stream().allMatch(entrant -> entrant.rewrote(shader)))
                .boxed()
                .toList();
        Duration left = Collections.max(List.of(time.minusNanos(System.nanoTime() - start), time.dividedBy(2)));
        Timing timing = compared.isEmpty() ? Timing.NONE : measure(finishers, compared, left);

        List<Standing> standings = new ArrayList<>();
        for (Entrant entrant : entrants) {
            standings.add(standing(
                    freeName(entrant.candidate.name(), standings),
                    entrant,
                    compared,
                    timing,
                    joins.get(standings.size())));
        }
        return new Findings(
                standing("input", inputs, compared, Timing.NONE, List.of()),
                List.copyOf(standings),
                compared.size(),
                timing.shaders());
    }

    private Entrant readInputs() {
        Entrant inputs = new Entrant(RuleSets.parse(RuleSets.COPY), limits);
        shaders.forEach(inputs::rewrite);
        if (candidates.stream().anyMatch(SpirvOpt.class::isInstance)) {
            for (Outcome input : inputs.outcomes()) {
                if (input instanceof Outcome.Rewritten read && read.result().format() != Format.SPV) {
                    throw new IllegalArgumentException(SpirvOpt.PROGRAM + " reads only binary SPIR-V, which "
                            + input.shader() + " is not; pick those out with --language spv");
                }
            }
        }
        return inputs;
    }

    private void rewriteAll(List<Entrant> entrants) {
        listener.progress(Step.REWRITING, 0, shaders.size());
        for (int i = 0; i < shaders.size(); i++) {
            for (Entrant entrant : entrants) {
                entrant.rewrite(shaders.get(i));
            }
            listener.progress(Step.REWRITING, i + 1, shaders.size());
        }
    }

    private List<List<QuadraticJoin>> countJoins(List<Entrant> entrants) {
        if (!profile) {
            return Collections.nCopies(entrants.size(), List.of());
        }
        List<List<QuadraticJoin>> joins = new ArrayList<>();
        listener.progress(Step.COUNTING_JOINS, 0, entrants.size());
        for (Entrant entrant : entrants) {
            joins.add(entrant.quadraticJoins());
            listener.progress(Step.COUNTING_JOINS, joins.size(), entrants.size());
        }
        return joins;
    }

    private record Timing(int shaders, Map<Entrant, Speed> speeds, Map<Entrant, Profile> profiles) {
        static final Timing NONE = new Timing(0, Map.of(), Map.of());
    }

    private Timing measure(List<Entrant> entrants, List<Integer> compared, Duration allowed) {
        Duration profiling = profile ? allowed.dividedBy(PROFILING_ONE_IN) : Duration.ZERO;
        Budget budget = new Budget(allowed.minus(profiling));
        IntToLongFunction cost = shader ->
                entrants.stream().mapToLong(each -> each.expectedNanos(shader)).sum();
        List<Integer> sample = budget.sample(compared, cost);
        List<Candidate> timed = entrants.stream().map(each -> each.candidate).toList();
        Schedule schedule = budget.schedule(
                timed.size(),
                (int) timed.stream().filter(RuleSets.class::isInstance).count(),
                sample.stream().mapToLong(cost::applyAsLong).sum());
        int turns = schedule.warmUps() + schedule.measurements();
        listener.progress(Step.TIMING, 0, turns);
        Times times = new Timer(CandidatesBenchmark.class, Map.of(), List.of())
                .run(
                        new Job(timed, sample.stream().map(shaders::get).toList(), limits, profiling),
                        schedule,
                        done -> listener.progress(Step.TIMING, done, turns));
        return attribute(times, entrants, sample.size());
    }

    private static Timing attribute(Times times, List<Entrant> entrants, int shaders) {
        Timing timing = new Timing(shaders, new LinkedHashMap<>(), new LinkedHashMap<>());
        for (int i = 0; i < entrants.size(); i++) {
            Speed speed = new Speed(
                    times.milliseconds().get(i).map(milliseconds -> shaders * 1000.0 / milliseconds),
                    entrants.get(i).candidate instanceof RuleSets
                            ? OptionalDouble.of(times.allocatedBytes().get(i).median() / shaders)
                            : OptionalDouble.empty());
            timing.speeds().put(entrants.get(i), speed);
        }
        if (times.afterword().orElse(null) instanceof Profiles found) {
            found.byCandidate().forEach((i, split) -> timing.profiles().put(entrants.get(i), split));
        }
        return timing;
    }

    private static Standing standing(
            String name, Entrant entrant, List<Integer> compared, Timing timing, List<QuadraticJoin> joins) {
        return new Standing(
                name,
                entrant.candidate,
                entrant.outcomes(),
                entrant.totalOver(compared),
                Optional.ofNullable(timing.speeds().get(entrant)),
                Optional.ofNullable(timing.profiles().get(entrant)),
                joins);
    }

    private static String freeName(String name, List<Standing> earlier) {
        boolean taken = earlier.stream().anyMatch(standing -> standing.name().equals(name));
        return taken ? name + " #" + (earlier.size() + 1) : name;
    }
}
