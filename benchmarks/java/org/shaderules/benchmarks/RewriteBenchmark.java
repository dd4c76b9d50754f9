package org.shaderules.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.shaderules.api.Shaderules;
import org.shaderules.benchmarks.inputs.Format;
import org.shaderules.benchmarks.inputs.Inputs;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.harness.TakingTurns;
import org.shaderules.oracle.Shader;

/** One pass over a set of shaders, bytes to bytes, taking turns with a rival. */
public class RewriteBenchmark extends TakingTurns {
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

    @Override
    protected List<Contestant> contestants(Blackhole blackhole) {
        outputs = blackhole;
        RuleSets sets = RuleSets.parse(rules);
        engine = sets.builder(Map.of()).build();
        Format kind = Format.named(format);
        List<Shader> shaders = Inputs.named(inputs, kind);
        if (shaders.isEmpty()) {
            throw new IllegalArgumentException(inputs + " holds no " + format + " shader");
        }
        Contestant ours = new Contestant(onOneThread(shaders), true);
        return switch (rival) {
            case PEER -> List.of(ours, new Contestant(Peers.pass(kind, sets, engine, shaders), false));
            case TEN_TIMES_THE_INPUT ->
                List.of(ours, new Contestant(onOneThread(Inputs.named(inputs + "0", kind)), true));
            case ONE_THREAD -> List.of(new Contestant(onTwoThreads(shaders), true), ours);
            case NOBODY -> List.of(ours);
        };
    }

    @TearDown(Level.Trial)
    public void stop() {
        secondThread.shutdown();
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
