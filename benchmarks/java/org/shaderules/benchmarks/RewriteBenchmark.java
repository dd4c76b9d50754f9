package org.shaderules.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.shaderules.api.Shaderules;
import org.shaderules.benchmarks.inputs.Format;
import org.shaderules.benchmarks.inputs.Inputs;
import org.shaderules.oracle.Shader;

/**
 * One pass over a set of shaders, bytes to bytes. With a rival, every second measured iteration is the rival's, so
 * JMH's own summary mixes the two: {@link Race} tells them apart.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class RewriteBenchmark {
    /** Stands for reading and writing with no rules. */
    static final String NO_RULES = "copy";

    @Param("spirv")
    public String format;

    /** Sets or rule files, and {@code SET.OPTION=VALUE} settings, with commas between. */
    @Param("inline")
    public String rules;

    /** A folder, or any other name that {@link Inputs} knows. */
    @Param("production")
    public String inputs;

    @Param("NOBODY")
    public Rival rival;

    private final ExecutorService secondThread = Executors.newSingleThreadExecutor();
    private Shaderules engine;
    private Blackhole outputs;
    private TakingTurns turns;
    private Runnable current;

    @Setup(Level.Trial)
    public void prepare(Blackhole blackhole) {
        outputs = blackhole;
        engine = engine();
        Format kind = Format.named(format);
        List<Shader> shaders = Inputs.named(inputs, kind);
        if (shaders.isEmpty()) {
            throw new IllegalArgumentException(inputs + " holds no " + format + " shader");
        }
        Runnable ours = onOneThread(shaders);
        turns = switch (rival) {
            case PEER -> new TakingTurns(List.of(ours, Peers.pass(kind, rules, engine, shaders)), 1);
            case TEN_TIMES_THE_INPUT ->
                new TakingTurns(List.of(ours, onOneThread(Inputs.named(inputs + "0", kind))), 2);
            case ONE_THREAD -> new TakingTurns(List.of(onTwoThreads(shaders), ours), 2);
            case NOBODY -> new TakingTurns(List.of(ours), 1);
        };
    }

    @Setup(Level.Iteration)
    public void takeTurn(IterationParams iteration) {
        current = turns.next(iteration);
    }

    @Benchmark
    public void pass() {
        current.run();
    }

    @TearDown(Level.Trial)
    public void stop() {
        secondThread.shutdown();
    }

    private Shaderules engine() {
        var builder = Shaderules.builder();
        for (String item : rules.split(",", -1)) {
            int equals = item.indexOf('=');
            if (equals >= 0) {
                builder.option(item.substring(0, equals), item.substring(equals + 1));
            } else if (!item.equals(NO_RULES)) {
                builder.rules(item);
            }
        }
        return builder.build();
    }

    private Runnable onOneThread(List<Shader> shaders) {
        return () -> shaders.forEach(this::rewrite);
    }

    /** The largest shaders go first, so that neither thread is left alone with one at the end. */
    private Runnable onTwoThreads(List<Shader> shaders) {
        List<Shader> queue = shaders.stream()
                .sorted(Comparator.comparingInt(shader -> -shader.bytes().length))
                .toList();
        return () -> {
            AtomicInteger next = new AtomicInteger();
            Runnable worker = () -> {
                for (int i = next.getAndIncrement(); i < queue.size(); i = next.getAndIncrement()) {
                    rewrite(queue.get(i));
                }
            };
            CompletableFuture<Void> other = CompletableFuture.runAsync(worker, secondThread);
            worker.run();
            other.join();
        };
    }

    private void rewrite(Shader shader) {
        outputs.consume(engine.rewrite(shader.name(), shader.bytes()).output());
    }
}
