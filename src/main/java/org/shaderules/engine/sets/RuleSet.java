package org.shaderules.engine.sets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Dialect;

/** A rule set, with the sets that it names looked up. Immutable, and equal only to itself. */
public final class RuleSet {
    /**
     * A set that this one builds on.
     *
     * @param selects whether its select stratum is loaded too
     * @param dialect null for every dialect
     */
    record Base(RuleSet set, boolean selects, @Nullable Dialect dialect) {
        boolean holdsFor(Dialect wanted) {
            return dialect == null || dialect == wanted;
        }
    }

    private final String name;
    private final boolean builtIn;
    private final String summary;
    private final boolean once;
    private final List<OptionSpec> options = new ArrayList<>();
    private final List<Item> items;
    private final List<Base> bases;
    private final List<RuleSet> pipeline;

    RuleSet(Draft draft, boolean builtIn, List<Base> bases, List<RuleSet> pipeline) {
        this.name = draft.name;
        this.builtIn = builtIn;
        this.summary = draft.summary;
        this.once = draft.once;
        this.items = List.copyOf(draft.items);
        this.bases = List.copyOf(bases);
        this.pipeline = List.copyOf(pipeline);
        for (OptionSpec option : draft.options) {
            options.add(new OptionSpec(
                    shortName() + "." + option.name(), option.type(), option.byDefault(), option.description()));
        }
    }

    public String name() {
        return name;
    }

    /** The name without its folder: {@code flip-y} for {@code cookbook/flip-y}. Its options begin with this. */
    public String shortName() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    public boolean builtIn() {
        return builtIn;
    }

    public String summary() {
        return summary;
    }

    public boolean once() {
        return once;
    }

    public List<OptionSpec> options() {
        return List.copyOf(options);
    }

    /** The sets that it runs in turn; empty when it has rules instead. */
    public List<RuleSet> pipeline() {
        return pipeline;
    }

    /** Its own items that are compiled for a dialect, in file order. */
    public List<Item> items(Dialect dialect) {
        List<Item> chosen = new ArrayList<>();
        for (Item item : items) {
            if (item.dialect() == null || item.dialect() == dialect) {
                chosen.add(item);
            }
        }
        return chosen;
    }

    /** Whether it, a set that it builds on or a set in its pipeline has rules written for the dialect. */
    public boolean has(Dialect dialect) {
        for (RuleSet set : loadedWith(dialect).keySet()) {
            for (Item item : set.items) {
                if (item.dialect() == dialect) {
                    return true;
                }
            }
        }
        for (RuleSet member : pipeline) {
            if (member.has(dialect)) {
                return true;
            }
        }
        return false;
    }

    /** The sets in its session, each after those it builds on and itself last, with whether their selection is on. */
    public Map<RuleSet, Boolean> loadedWith(Dialect dialect) {
        Map<RuleSet, Boolean> loaded = new LinkedHashMap<>();
        load(dialect, true, loaded);
        return loaded;
    }

    private void load(Dialect dialect, boolean selects, Map<RuleSet, Boolean> loaded) {
        Boolean before = loaded.get(this);
        if (before != null && (before || !selects)) {
            return;
        }
        for (Base base : bases) {
            if (base.holdsFor(dialect)) {
                base.set().load(dialect, selects && base.selects(), loaded);
            }
        }
        loaded.put(this, selects);
    }

    /** This set and every set that it builds on or runs, in any dialect, each after those it names. */
    public Set<RuleSet> reachable() {
        Set<RuleSet> all = new LinkedHashSet<>();
        addReachable(all);
        return all;
    }

    private void addReachable(Set<RuleSet> all) {
        if (!all.contains(this)) {
            for (Base base : bases) {
                base.set().addReachable(all);
            }
            for (RuleSet member : pipeline) {
                member.addReachable(all);
            }
            all.add(this);
        }
    }

    /** The options of this set and of every set that it builds on or runs, by name. */
    public Map<String, OptionSpec> reachableOptions() {
        Map<String, OptionSpec> all = new LinkedHashMap<>();
        for (RuleSet set : reachable()) {
            for (OptionSpec option : set.options) {
                all.put(option.name(), option);
            }
        }
        return all;
    }

    /** Its own rules for a dialect. */
    public List<Item> rules(Dialect dialect) {
        return items(dialect).stream()
                .filter(item -> item.kind() == Item.Kind.RULE)
                .toList();
    }

    /** Whether a second run may change its output, because it or a set that it reaches is declared {@code once}. */
    public boolean mayMatchAgain() {
        return reachable().stream().anyMatch(RuleSet::once);
    }
}
