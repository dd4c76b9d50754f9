package org.shaderules.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.shaderules.engine.compile.RuleCache;
import org.shaderules.engine.compile.RuleCompiler;
import org.shaderules.engine.compile.Unit;
import org.shaderules.engine.sets.BuiltInFiles;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Origin;

/**
 * The build step that compiles the built-in sets: {@code BuiltInCompiler RULES_FOLDER CLASSES_FOLDER}, with that
 * classes folder on the class path. It compiles only the units whose key has changed.
 */
public final class BuiltInCompiler {
    private static final String KEY_FILE = "key";

    private final Path classes;
    private final Set<Unit> failed = new HashSet<>();
    private final Set<String> errors = new LinkedHashSet<>();

    private BuiltInCompiler(Path classes) {
        this.classes = classes;
    }

    public static void main(String[] arguments) throws IOException {
        BuiltInCompiler compiler = new BuiltInCompiler(Path.of(arguments[1]));
        compiler.compileAll(Path.of(arguments[0]));
        compiler.errors.forEach(System.err::println);
        System.exit(compiler.errors.isEmpty() ? 0 : 1);
    }

    private void compileAll(Path rules) throws IOException {
        deleteTree(classes.resolve(BuiltInFiles.FOLDER));
        BuiltInFiles.store(rules, classes);
        List<RuleSet> sets = new ArrayList<>();
        for (String name : Catalog.builtInFiles().sets()) {
            try {
                sets.add(new Catalog().find(name));
            } catch (RuleFault fault) {
                report(fault);
            }
        }
        for (Dialect dialect : Dialect.values()) {
            Set<Unit> units = unitsOf(sets, dialect);
            for (Unit unit : units) {
                compile(unit);
            }
            if (errors.isEmpty()) {
                deleteAllBut(units, dialect);
            }
        }
    }

    /** Each unit comes after its bases. */
    private static Set<Unit> unitsOf(List<RuleSet> sets, Dialect dialect) {
        Set<Unit> units = new LinkedHashSet<>();
        for (RuleSet set : sets) {
            if (set.has(dialect)) {
                set.loadedWith(dialect).keySet().forEach(loaded -> units.add(new Unit(loaded, dialect)));
            }
        }
        units.removeIf(Unit::isEmpty);
        return units;
    }

    private void compile(Unit unit) throws IOException {
        if (unit.bases().stream().anyMatch(failed::contains)) {
            return;
        }
        try {
            RuleCompiler compiler = new RuleCompiler(unit, BuiltInCompiler.class.getClassLoader());
            Path key = folderOf(unit).resolve(KEY_FILE);
            if (Files.exists(key) && Files.readString(key).equals(compiler.key())) {
                return;
            }
            deleteTree(folderOf(unit));
            for (Map.Entry<String, byte[]> file :
                    compiler.classFiles(RuleCache.ofUser()).entrySet()) {
                Path path = classes.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue());
            }
            Files.writeString(key, compiler.key());
        } catch (RuleFault fault) {
            failed.add(unit);
            report(fault);
        }
    }

    private Path folderOf(Unit unit) {
        return classes.resolve(unit.packageName().replace('.', '/'));
    }

    private void deleteAllBut(Set<Unit> units, Dialect dialect) throws IOException {
        Path folder = classes.resolve(BuiltInFiles.FOLDER).resolveSibling(dialect.key());
        if (Files.isDirectory(folder)) {
            List<Path> kept = units.stream().map(this::folderOf).toList();
            try (Stream<Path> present = Files.list(folder)) {
                for (Path stale : present.filter(path -> !kept.contains(path)).toList()) {
                    deleteTree(stale);
                }
            }
        }
    }

    private void report(RuleFault fault) {
        Origin at = fault.origin();
        errors.add(at.file() + ":" + at.line() + ":" + at.column() + ": error: " + fault.getMessage() + "\n    "
                + at.detail().strip());
    }

    private static void deleteTree(Path root) throws IOException {
        if (Files.exists(root)) {
            try (Stream<Path> tree = Files.walk(root)) {
                for (Path path : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
