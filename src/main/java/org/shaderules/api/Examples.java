package org.shaderules.api;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Verification;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.SetFolders;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Limits;

/** The examples of one rule set on disk, as {@code shaderules test} runs them. Use it from one thread. */
public final class Examples {
    /** Two dialects, or two sets, may each have a rule of one name. */
    private record Rule(String set, String label) {
        static Rule of(RuleSet set, Item rule) {
            Dialect dialect = rule.dialect();
            return new Rule(set.name(), rule.name() + (dialect == null ? "" : " (" + dialect.key() + ")"));
        }
    }

    private final Set<Rule> fired = new HashSet<>();
    private final Path path;
    private final RuleSet set;
    private final List<Example> examples = new ArrayList<>();
    private final Map<Map<String, String>, Shaderules> engines = new HashMap<>();

    private Examples(Path path, RuleSet set) {
        this.path = path;
        this.set = set;
    }

    /** The sets at or under a path: rule folders at any depth, or one rule file. */
    public static List<Path> setsUnder(Path path) {
        return Faults.translating(
                path.toString(), () -> Files.isDirectory(path) ? SetFolders.under(path) : List.of(path));
    }

    /** Reads and compiles the set in a folder, or in a file, whose examples folder then lies beside it. */
    public static Examples of(Path path) {
        return Faults.translating(path.toString(), () -> {
            Examples found = new Examples(path, new Catalog().builtInOrAt(path));
            found.engine(List.of(), path);
            Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
            for (String file : SetFolders.exampleFiles(folder)) {
                if (Format.of(file).isPresent() && !file.contains(Example.EXPECTED)) {
                    found.examples.add(new Example(found.set, folder.resolve(file), found));
                }
            }
            return found;
        });
    }

    public Path path() {
        return path;
    }

    /** Sorted by name. */
    public List<Example> all() {
        return List.copyOf(examples);
    }

    /**
     * The set's own rules, in load order, that none of these sets' examples has fired so far. One that is written for a
     * dialect has that in brackets.
     */
    public List<String> unfiredBy(List<Examples> tested) {
        return Arrays.stream(Dialect.values())
                .filter(set::has)
                .flatMap(dialect -> set.rules(dialect).stream())
                .map(rule -> Rule.of(set, rule))
                .distinct()
                .filter(rule -> tested.stream().noneMatch(examples -> examples.fired.contains(rule)))
                .map(Rule::label)
                .toList();
    }

    void noteFirings(Result result) {
        for (RuleSet owner : set.reachable()) {
            owner.rules(result.format().dialect()).stream()
                    .filter(rule -> result.firings().containsKey(rule.name()))
                    .forEach(rule -> fired.add(Rule.of(owner, rule)));
        }
    }

    Shaderules engine(List<String> assignments, Path example) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 0) {
                throw new UsageException(Place.inFile(example.toString()), "expected set: SET.OPTION=VALUE");
            }
            options.put(
                    assignment.substring(0, equals).strip(),
                    assignment.substring(equals + 1).strip());
        }
        return engines.computeIfAbsent(
                options,
                chosen -> new Shaderules(
                        new Pipeline(List.of(set), chosen, RuleCache.ofUser(), Verification.ALWAYS),
                        Limits.DEFAULT,
                        List.of()));
    }
}
