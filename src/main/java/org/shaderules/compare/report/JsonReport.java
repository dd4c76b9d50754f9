package org.shaderules.compare.report;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Join;
import org.shaderules.compare.Findings;
import org.shaderules.compare.Outcome;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.Speed;
import org.shaderules.compare.SpirvOpt;
import org.shaderules.compare.Standing;
import org.shaderules.compare.Tally;
import tools.jackson.jr.ob.JSON;

/** Findings as JSON, for scripts. It needs {@code tools.jackson.jr:jackson-jr-objects}. */
public final class JsonReport {
    /** A JSON object with its members in order. One that does not apply is left out. */
    private static final class Members {
        final Map<String, Object> values = new LinkedHashMap<>();

        Members with(String name, @Nullable Object value) {
            if (value != null) {
                values.put(name, value instanceof Members nested ? nested.values : value);
            }
            return this;
        }
    }

    private JsonReport() {}

    public static String of(Findings findings) {
        Members all = new Members()
                .with("compared", findings.compared())
                .with("timed", findings.timed())
                .with("input", withOutcomes(new Members(), findings.inputs()))
                .with(
                        "candidates",
                        findings.standings().stream()
                                .map(standing -> candidate(findings, standing).values)
                                .toList());
        return JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(all.values) + "\n";
    }

    private static Members candidate(Findings findings, Standing standing) {
        Members members = new Members().with("name", standing.name());
        if (standing.candidate() instanceof RuleSets rules) {
            members.with("rules", rules.sets()).with("options", rules.options());
        } else if (standing.candidate() instanceof SpirvOpt peer) {
            members.with("command", peer.command());
        }
        standing.speed().ifPresent(speed -> members.with("shadersPerSecond", throughput(speed)));
        findings.ratio(standing).ifPresent(ratio -> members.with("ratio", ratio(ratio)));
        members.with(
                "allocatedBytesPerShader",
                Summary.allocation(standing).map(Math::round).orElse(null));
        standing.profile()
                .ifPresent(profile -> members.with("phases", Summary.phases(profile))
                        .with("actions", Summary.actions(profile))
                        .with(
                                "quadraticJoins",
                                standing.quadraticJoins().stream()
                                        .map(found -> join(found).values)
                                        .toList()));
        return withOutcomes(members, standing);
    }

    private static Members throughput(Speed speed) {
        return new Members()
                .with("mean", speed.shadersPerSecond().mean())
                .with("error", speed.shadersPerSecond().error())
                .with("rounds", speed.shadersPerSecond().values());
    }

    private static Members ratio(Speed.Ratio ratio) {
        return new Members()
                .with("value", ratio.value())
                .with("low", ratio.low())
                .with("high", ratio.high())
                .with("withinNoise", ratio.withinNoise());
    }

    private static Members join(Standing.QuadraticJoin found) {
        Join join = found.join();
        return new Members()
                .with("rule", join.rule())
                .with("place", join.place().toString())
                .with("pattern", join.pattern())
                .with("indexed", join.indexed())
                .with("shader", found.shader())
                .with("matches", join.matches())
                .with("facts", join.facts())
                .with("pairs", join.pairs());
    }

    private static Members withOutcomes(Members members, Standing standing) {
        standing.total().ifPresent(total -> members.with("total", withTally(new Members(), total)));
        return members.with("failures", standing.failures().size())
                .with(
                        "shaders",
                        standing.outcomes().stream()
                                .map(outcome -> outcome(outcome).values)
                                .toList());
    }

    private static Members outcome(Outcome outcome) {
        Members members = new Members().with("name", outcome.shader());
        return outcome instanceof Outcome.Rewritten rewritten
                ? withTally(members, rewritten.tally())
                : members.with("error", ((Outcome.Failed) outcome).message());
    }

    private static Members withTally(Members members, Tally tally) {
        return members.with("bytes", tally.bytes())
                .with("instructions", tally.instructions())
                .with("calls", tally.calls())
                .with("firings", tally.firings())
                .with("vetoes", tally.vetoes());
    }
}
