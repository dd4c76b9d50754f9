package org.shaderules.api;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.shaderules.engine.Pipeline;
import org.shaderules.engine.Verification;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.SetFolders;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Limits;

/** The examples of one rule set on disk, as {@code shaderules test} runs them. Use it from one thread. */
public final class Examples {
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

    /** The set's own rules, in load order, that are not among these names. */
    public List<String> rulesOtherThan(Set<String> fired) {
        List<String> rules = new ArrayList<>();
        for (Dialect dialect : Dialect.values()) {
            rules.addAll(set.has(dialect) ? set.ownRules(dialect) : List.of());
        }
        return rules.stream().distinct().filter(rule -> !fired.contains(rule)).toList();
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
