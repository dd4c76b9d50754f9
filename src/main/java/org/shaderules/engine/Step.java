package org.shaderules.engine;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.compile.RuleClasses;
import org.shaderules.engine.compile.RuleCompiler;
import org.shaderules.engine.compile.Unit;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.UsageFault;
import org.shaderules.ir.Dialect;

/** One set of a pipeline. A user's rules are compiled at once; a dialect's network is built when first needed. */
final class Step {
    /** Options are facts, so one network serves every engine that runs a built-in set. */
    private static final Map<RuleSet, Step> BUILT_IN = new ConcurrentHashMap<>();

    private final RuleSet set;
    private final Map<Dialect, ClassLoader> loaders = new EnumMap<>(Dialect.class);
    private final Map<Dialect, RuleBase> bases = new ConcurrentHashMap<>();

    private Step(RuleSet set, RuleCache cache) {
        this.set = set;
        for (Dialect dialect : Dialect.values()) {
            if (set.has(dialect)) {
                loaders.put(dialect, set.builtIn() ? Step.class.getClassLoader() : compile(dialect, cache));
            }
        }
    }

    static Step of(RuleSet set, RuleCache cache) {
        return set.builtIn()
                ? BUILT_IN.computeIfAbsent(set, builtIn -> new Step(builtIn, cache))
                : new Step(set, cache);
    }

    private ClassLoader compile(Dialect dialect, RuleCache cache) {
        RuleClasses classes = new RuleClasses();
        Set<String> packages = new HashSet<>();
        for (RuleSet loaded : set.loadedWith(dialect).keySet()) {
            Unit unit = new Unit(loaded, dialect);
            if (!packages.add(unit.packageName())) {
                throw new UsageFault(
                        set.name() + " loads two sets named " + loaded.name() + "; rename one with `name`");
            }
            // The build leaves out the common rules of a built-in set that has no others for this dialect.
            boolean compiled =
                    loaded.builtIn() && classes.getResource(unit.modelClass().replace('.', '/') + ".class") != null;
            if (!unit.isEmpty() && !compiled) {
                classes.add(new RuleCompiler(unit, classes).classFiles(cache));
            }
        }
        return classes;
    }

    RuleSet set() {
        return set;
    }

    boolean has(Dialect dialect) {
        return loaders.containsKey(dialect);
    }

    RuleBase base(Dialect dialect) {
        RuleBase base = bases.get(dialect);
        return base != null ? base : bases.computeIfAbsent(dialect, key -> build(key, null));
    }

    RuleBase build(Dialect dialect, @Nullable Probes probes) {
        return new RuleBase(set, dialect, Objects.requireNonNull(loaders.get(dialect)), probes);
    }
}
