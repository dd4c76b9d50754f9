package org.shaderules.compare.harness;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * Gives JMH's iterations to several contestants in turn. They share a process and a minute, so a machine whose speed
 * drifts slows them alike, which separate benchmarks cannot promise. JMH's own summary would mix them: run a subclass
 * with {@link Timer}, which tells them apart.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public abstract class TakingTurns {
    /** Native code needs no warming up. */
    public record Contestant(Runnable pass, boolean needsWarmUp) {}

    private List<Contestant> contestants = List.of();
    private List<Contestant> cold = List.of();
    private Runnable current = () -> {};
    private int warmUps;
    private int measurements;

    /** What to time. A pass gives its results to {@code outputs}, so that computing them cannot be optimised away. */
    protected abstract List<Contestant> contestants(Blackhole outputs);

    /** Runs after the last turn, while the JVM is still warm. What it returns becomes {@link Timer.Times#afterword}. */
    protected Optional<Serializable> finish() {
        return Optional.empty();
    }

    /** The input that was given to {@link Timer#run}. */
    protected static Serializable input() {
        return TimedProcess.order().input();
    }

    @Setup(Level.Trial)
    public void prepare(Blackhole outputs) {
        contestants = contestants(outputs);
        cold = contestants.stream().filter(Contestant::needsWarmUp).toList();
    }

    @Setup(Level.Iteration)
    public void takeTurn(IterationParams iteration) {
        current = iteration.getType() == IterationType.WARMUP
                ? cold.get(warmUps++ % cold.size()).pass()
                : contestants
                        .get(Schedule.whoseTurn(measurements++, contestants.size()))
                        .pass();
    }

    @Benchmark
    public void pass() {
        current.run();
    }

    @TearDown(Level.Trial)
    public void conclude() {
        finish().ifPresent(value -> TimedProcess.send(new Message.Afterword(value)));
    }
}
