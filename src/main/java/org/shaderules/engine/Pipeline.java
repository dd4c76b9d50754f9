package org.shaderules.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.OptionSpec;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.UsageFault;
import org.shaderules.facts.Option;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Editor;
import org.shaderules.ir.NearNames;
import org.shaderules.ir.Origin;

/** Rule sets that run in turn, a session each, with their options. Immutable and thread-safe. */
public final class Pipeline {
    private static final Observer NO_EDITS = new Observer() {
        @Override
        public boolean allowsEdit() {
            return false;
        }

        @Override
        public void fired(Item rule, Origin place, Editor editor) {}
    };

    private final Verification verification;
    /** The steps, a list for each set that was asked for. */
    private final List<List<Step>> bySet = new ArrayList<>();

    private final Map<String, Option> options = new HashMap<>();

    /** Checks the values, by full option name, and then compiles the users' sets. */
    public Pipeline(List<RuleSet> sets, Map<String, String> values, RuleCache cache, Verification verification) {
        this.verification = verification;
        Map<String, OptionSpec> declared = new LinkedHashMap<>();
        for (RuleSet set : sets) {
            declared.putAll(set.reachableOptions());
        }
        for (OptionSpec option : declared.values()) {
            choose(option, option.byDefault());
        }
        for (Map.Entry<String, String> value : values.entrySet()) {
            String name = value.getKey().substring(value.getKey().lastIndexOf('/') + 1);
            OptionSpec option = declared.get(name);
            if (option == null) {
                throw new UsageFault(NearNames.unknown("option", name, declared.keySet())
                        + (declared.isEmpty() ? "; the chosen rule sets have no options" : ""));
            }
            choose(option, value.getValue());
        }
        Map<RuleSet, Step> loaded = new HashMap<>();
        for (RuleSet set : sets) {
            bySet.add(stepsOf(set, cache, loaded));
        }
    }

    private void choose(OptionSpec option, String value) {
        Option fact = option.with(value).orElse(null);
        if (fact == null) {
            throw new UsageFault(option.refusal(value));
        }
        options.put(option.name(), fact);
    }

    private static List<Step> stepsOf(RuleSet set, RuleCache cache, Map<RuleSet, Step> loaded) {
        List<Step> steps = new ArrayList<>();
        if (set.pipeline().isEmpty()) {
            if (!set.builtIn()) {
                Catalog.requireDialect(set);
            }
            steps.add(loaded.computeIfAbsent(set, first -> Step.of(first, cache)));
        }
        for (RuleSet member : set.pipeline()) {
            steps.addAll(stepsOf(member, cache, loaded));
        }
        return steps;
    }

    private List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        for (List<Step> members : bySet) {
            steps.addAll(members);
        }
        return steps;
    }

    /** Builds a dialect's networks now, instead of during the first rewrite. */
    public void prepare(Dialect dialect) {
        for (Step step : steps()) {
            if (step.has(dialect)) {
                step.base(dialect);
            }
        }
    }

    public Report run(Run run) {
        Report report = new Report();
        for (List<Step> members : bySet) {
            if (!new Turns(this, members, run, report).takeAll()) {
                break;
            }
        }
        return report;
    }

    boolean isVerified(Step step) {
        return verification == Verification.ALWAYS
                || (verification == Verification.AFTER_USERS_RULES
                        && !step.set().builtIn());
    }

    /**
     * What to tell the user of a failed run. A broken shader may come to light long after the firing that broke it, in
     * the verifier, a later rule or the writer, so the run is repeated with a check after every firing.
     */
    public RuntimeException rootCause(RuntimeException failure, Supplier<Run> again) {
        if (failure instanceof Unsettled || steps().stream().noneMatch(this::isVerified)) {
            return failure;
        }
        try {
            run(again.get().observedBy(new Culprit()));
            return failure;
        } catch (RuntimeException earlier) {
            return earlier instanceof RuleFault ? earlier : failure;
        }
    }

    /** Why the rules that are missing from a report did not fire. The run must be of the same shader, read again. */
    public List<IdleRule> explain(Run run, Report report) {
        // A rule that several sets load is explained by the last of them.
        Map<String, IdleRule> idle = new LinkedHashMap<>();
        for (Step step : stepsFor(run.dialect())) {
            Probes probes = new Probes(report.firings().keySet());
            try (Session session = new Session(step.build(run.dialect(), probes), run)) {
                session.run(options);
            }
            probes.findings().forEach(finding -> idle.put(finding.rule(), finding));
        }
        return List.copyOf(idle.values());
    }

    /** The facts that the last set sees just before its first edit; with no set, the shader's nodes. */
    public List<FactSheet.Row> facts(Run run) {
        List<Step> applied = stepsFor(run.dialect());
        List<Object> derived = List.of();
        for (int i = 0; i < applied.size(); i++) {
            boolean last = i == applied.size() - 1;
            try (Session session =
                    new Session(applied.get(i).base(run.dialect()), last ? run.observedBy(NO_EDITS) : run)) {
                session.run(options);
                derived = session.derivedFacts();
            }
        }
        return FactSheet.of(run.editors().get(), derived);
    }

    Map<String, Option> options() {
        return options;
    }

    List<Step> stepsFor(Dialect dialect) {
        return steps().stream().filter(step -> step.has(dialect)).toList();
    }
}
