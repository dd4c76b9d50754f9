package org.shaderules.api;

import java.util.List;
import org.shaderules.engine.JoinCounter;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Run;
import org.shaderules.engine.Stopwatch;
import org.shaderules.engine.Stopwatch.Phase;
import org.shaderules.ir.Limits;

/** Rewrites shaders to learn what an engine's rules cost, and drops the output. Use it from one thread. */
public final class Profiler {
    private final Pipeline pipeline;
    private final Limits limits;
    private final JoinCounter joins;

    Profiler(Pipeline pipeline, Limits limits) {
        this.pipeline = pipeline;
        this.limits = limits;
        this.joins = new JoinCounter(pipeline);
    }

    /** Times one rewrite. The figures mean little until the JVM is warm. */
    public Profile time(String name, byte[] shader, Settings settings) {
        return Faults.translating(name, () -> {
            Stopwatch watch = new Stopwatch();
            Input input = new Input(name, shader, settings, limits);
            Document document = Document.read(input);
            watch.lap(Phase.READING);
            pipeline.run(new Run(input.format().dialect(), document::editor, limits, null, watch));
            document.write(input.outputFormat());
            watch.lap(Phase.WRITING);
            return new Profile(
                    watch.nanos(Phase.READING),
                    watch.nanos(Phase.INSERTING),
                    watch.nanos(Phase.MATCHING),
                    watch.actionNanos(),
                    watch.nanos(Phase.FINISHING),
                    watch.nanos(Phase.WRITING));
        });
    }

    /** Counts the work of every join that did any. The counts do not depend on the machine. */
    public List<Join> joins(String name, byte[] shader, Settings settings) {
        return Faults.translating(name, () -> {
            Input input = new Input(name, shader, settings, limits);
            Run run = new Run(input.format().dialect(), Document.read(input)::editor, limits, null, null);
            return joins.count(run).stream()
                    .map(count -> new Join(
                            count.rule(),
                            Place.of(count.origin(), ""),
                            count.pattern(),
                            count.indexed(),
                            count.left(),
                            count.right(),
                            count.pairs()))
                    .toList();
        });
    }
}
