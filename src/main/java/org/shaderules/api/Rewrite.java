package org.shaderules.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.Observer;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Report;
import org.shaderules.engine.Run;
import org.shaderules.ir.Fault;

/** One input's way through a pipeline. Questions that take a second run get a second reading, so they disturb nothing. */
final class Rewrite {
    private final Pipeline pipeline;
    private final Input input;

    Rewrite(Pipeline pipeline, Input input) {
        this.pipeline = pipeline;
        this.input = input;
    }

    Result result() {
        Document document = Document.read(input);
        Settings settings = input.settings();
        boolean followed =
                settings.listener().isPresent() || settings.stopAfter().isPresent();
        try {
            Report report = pipeline.run(runOn(document, followed ? new Follower(input, document) : null));
            return new Result(this, input, document, report);
        } catch (RuntimeException e) {
            if (e.getClass() != Fault.class) {
                // Neither a rule nor we are to blame for stumbling over a malformed shader.
                Document.read(input).editor().examine();
            }
            throw pipeline.rootCause(e, this::freshRun);
        }
    }

    List<Idle> idleRules(Report report) {
        return pipeline.explain(freshRun(), report).stream()
                .map(idle -> new Idle(idle.rule(), idle.reason(), Place.of(idle.origin(), "")))
                .toList();
    }

    List<Fact> facts() {
        return pipeline.facts(freshRun()).stream()
                .map(row -> new Fact(
                        row.label(),
                        row.types(),
                        row.properties(),
                        Place.of(row.origin(), input.name()),
                        row.derived()))
                .toList();
    }

    private Run freshRun() {
        return runOn(Document.read(input), null);
    }

    private Run runOn(Document document, @Nullable Observer observer) {
        return new Run(input.format().dialect(), document::editor, input.limits(), observer, null);
    }
}
