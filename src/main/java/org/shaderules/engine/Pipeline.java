package org.shaderules.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.OptionSpec;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.UsageFault;
import org.shaderules.facts.Option;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Limits;
import org.shaderules.ir.NearNames;

/** Rule sets that run in turn, a session each, with their options. Immutable and thread-safe. */
public final class Pipeline {
    private final List<Step> steps = new ArrayList<>();
    private final Map<String, Option> options = new HashMap<>();

    /** Checks the values, by full option name, and then compiles the users' sets. */
    public Pipeline(List<RuleSet> sets, Map<String, String> values, RuleCache cache) {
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
            append(set, cache, loaded);
        }
    }

    private void choose(OptionSpec option, String value) {
        Option fact = option.with(value).orElse(null);
        if (fact == null) {
            throw new UsageFault(option.refusal(value));
        }
        options.put(option.name(), fact);
    }

    private void append(RuleSet set, RuleCache cache, Map<RuleSet, Step> loaded) {
        if (set.pipeline().isEmpty()) {
            if (!set.builtIn()) {
                Catalog.requireDialect(set);
            }
            steps.add(loaded.computeIfAbsent(set, first -> Step.of(first, cache)));
        }
        for (RuleSet member : set.pipeline()) {
            append(member, cache, loaded);
        }
    }

    /** Builds a dialect's networks now, instead of during the first rewrite. */
    public void prepare(Dialect dialect) {
        for (Step step : steps) {
            if (step.has(dialect)) {
                step.base(dialect);
            }
        }
    }

    public Report run(Dialect dialect, Supplier<Editor> editors, Limits limits) {
        Report report = new Report();
        for (Step step : steps) {
            if (step.has(dialect)) {
                try (Session session = new Session(step.set().name(), step.base(dialect), editors.get())) {
                    session.run(options, limits, report);
                }
            } else {
                report.addSkipped(step.set().name());
            }
        }
        return report;
    }
}
