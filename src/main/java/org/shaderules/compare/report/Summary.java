package org.shaderules.compare.report;

import static org.shaderules.compare.report.Figures.NONE;
import static org.shaderules.compare.report.Figures.count;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.shaderules.api.Join;
import org.shaderules.api.Profile;
import org.shaderules.compare.Findings;
import org.shaderules.compare.Outcome;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.Speed;
import org.shaderules.compare.SpirvOpt;
import org.shaderules.compare.Standing;
import org.shaderules.compare.Tally;
import org.shaderules.compare.timing.Series;

/** The tables and sentences that the text and the page share. A table's first row is its heading. */
record Summary(Findings findings) {
    static final String ACTIONS = "actions";
    private static final double WIDE_ERROR = 0.25;

    /** The inputs, then the candidates. */
    List<Standing> rows() {
        return Stream.concat(Stream.of(findings.inputs()), findings.standings().stream())
                .toList();
    }

    List<List<String>> table() {
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(
                "candidate",
                "shaders/s",
                "against first",
                "allocation",
                "size",
                codeUnit(),
                "calls",
                "firings",
                "vetoes",
                "failures"));
        table.add(row(findings.inputs(), false));
        findings.standings().forEach(standing -> table.add(row(standing, standing.candidate() instanceof RuleSets)));
        return table;
    }

    private List<String> row(Standing standing, boolean hasRules) {
        Optional<Tally> total = standing.total();
        Optional<Tally> ofRules = total.filter(tally -> hasRules);
        return List.of(
                standing.name(),
                standing.speed()
                        .map(speed -> Figures.withError(speed.shadersPerSecond()))
                        .orElse(NONE),
                findings.ratio(standing).map(Figures::ratio).orElse(NONE),
                allocation(standing).map(Figures::bytes).orElse(NONE),
                total.map(tally -> Figures.bytes((double) tally.bytes())).orElse(NONE),
                cell(total, Tally::instructions),
                cell(total, Tally::calls),
                cell(ofRules, Tally::firings),
                cell(ofRules, Tally::vetoes),
                count(standing.failures().size()));
    }

    static Optional<Double> allocation(Standing standing) {
        return standing.speed().stream()
                .flatMap(speed -> speed.allocatedPerShader().stream().boxed())
                .findFirst();
    }

    private static String cell(Optional<Tally> tally, ToLongFunction<Tally> figure) {
        return tally.map(present -> count(figure.applyAsLong(present))).orElse(NONE);
    }

    String codeUnit() {
        List<Boolean> spirv = rewritten(findings.inputs())
                .map(input -> input.result().format().isSpirv())
                .distinct()
                .toList();
        return spirv.size() != 1 ? "instructions+statements" : spirv.getFirst() ? "instructions" : "statements";
    }

    /** What a reader must know to read the table rightly. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (findings.compared() == 0) {
            notes.add("No shader was rewritten by every candidate, so nothing was timed or summed.");
        } else {
            notes.add("Timed warm on one thread; ± is the " + Series.CONFIDENCE_PERCENT
                    + "% confidence interval. Allocation is per shader; the rest are totals over "
                    + count(findings.compared(), "shader") + ".");
        }
        if (findings.compared() > 0 && findings.compared() < findings.shaders()) {
            notes.add("Left out for every candidate, because one failed: "
                    + count(findings.shaders() - findings.compared(), "shader") + ".");
        }
        if (findings.timed() < findings.compared()) {
            notes.add("To fit the time allowed, timing used a sample of " + count(findings.timed(), "shader") + ".");
        }
        if (findings.standings().stream()
                .flatMap(standing -> standing.speed().stream())
                .anyMatch(speed -> speed.shadersPerSecond().error()
                        > WIDE_ERROR * speed.shadersPerSecond().mean())) {
            notes.add("The errors are wide: allow more time, or quieten the machine.");
        }
        findings.standings().forEach(standing -> addNotes(standing, notes));
        return notes;
    }

    private void addNotes(Standing standing, List<String> notes) {
        findings.ratio(standing)
                .filter(Speed.Ratio::withinNoise)
                .ifPresent(ratio -> notes.add(standing.name() + ": no difference within the noise (between "
                        + Figures.number(ratio.low()) + "x and " + Figures.number(ratio.high())
                        + "x the speed of the first)."));
        if (standing.candidate() instanceof SpirvOpt peer) {
            notes.add(standing.name() + ": its time includes process start, once a shader: "
                    + String.join(" ", peer.command()));
        }
        Map<String, Integer> skipped = new LinkedHashMap<>();
        rewritten(standing)
                .flatMap(outcome -> outcome.result().skippedSets().stream())
                .forEach(set -> skipped.merge(set, 1, Integer::sum));
        skipped.forEach((set, shaders) -> notes.add(
                standing.name() + ": " + set + " has no rules for the format of " + count(shaders, "shader") + "."));
    }

    private static Stream<Outcome.Rewritten> rewritten(Standing standing) {
        return standing.outcomes().stream()
                .filter(Outcome.Rewritten.class::isInstance)
                .map(Outcome.Rewritten.class::cast);
    }

    List<Standing> profiled() {
        return findings.standings().stream()
                .filter(standing -> standing.profile().isPresent())
                .toList();
    }

    /** The share of each phase, in order. */
    static Map<String, Double> phases(Profile profile) {
        double total = (double) profile.total();
        Map<String, Double> phases = new LinkedHashMap<>();
        phases.put("reading", profile.reading() / total);
        phases.put("inserting", profile.inserting() / total);
        phases.put("matching", profile.matching() / total);
        phases.put(ACTIONS, profile.acting() / total);
        phases.put("finishing", profile.finishing() / total);
        phases.put("writing", profile.writing() / total);
        return phases;
    }

    /** The share of each rule's action, the largest first. */
    static Map<String, Double> actions(Profile profile) {
        Map<String, Double> actions = new LinkedHashMap<>();
        double total = (double) profile.total();
        profile.actions().entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .forEach(action -> actions.put(action.getKey(), action.getValue() / total));
        return actions;
    }

    /** A share is shown with its part of the time that JMH measured, which the stopwatch did not slow. */
    static List<List<String>> profileTable(Standing standing) {
        Profile profile = standing.profile().orElseThrow();
        double milliseconds =
                1000 / standing.speed().orElseThrow().shadersPerSecond().mean();
        Map<String, Double> parts = new LinkedHashMap<>();
        phases(profile).forEach((phase, share) -> {
            parts.put(phase, share);
            if (phase.equals(ACTIONS)) {
                actions(profile).forEach((rule, part) -> parts.put("  " + rule, part));
            }
        });
        List<List<String>> table = new ArrayList<>();
        table.add(List.of(standing.name(), "share", "µs a shader"));
        parts.forEach((part, share) ->
                table.add(List.of(part, Figures.percent(share), Figures.number(share * milliseconds * 1000))));
        return table;
    }

    static List<String> joinNotes(Standing standing) {
        if (standing.quadraticJoins().isEmpty()) {
            return List.of("No join grew quadratically on these shaders.");
        }
        return standing.quadraticJoins().stream().map(Summary::describe).toList();
    }

    private static String describe(Standing.QuadraticJoin found) {
        Join join = found.join();
        return "Quadratic join in rule \"" + join.rule() + "\" (" + join.place() + "): " + join.pattern() + " tried "
                + count(join.pairs()) + " pairs of " + count(join.matches()) + " matches and " + count(join.facts())
                + " facts in " + found.shader() + ". "
                + (join.indexed()
                        ? "Many facts share the value that it is indexed on: join on something rarer."
                        : "It has no index: join with `property == $variable`.");
    }
}
