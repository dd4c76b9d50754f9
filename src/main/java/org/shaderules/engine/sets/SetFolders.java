package org.shaderules.engine.sets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.shaderules.ir.Dialect;

/** How rule sets lie on disk. */
public final class SetFolders {
    public static final String EXAMPLES = "examples";
    static final String HEAD_FILE = "set.drl";
    static final String EXTENSION = ".drl";

    private SetFolders() {}

    /** The folders at or under {@code root} that are sets, sorted. Sets do not nest. */
    public static List<Path> under(Path root) throws IOException {
        if (!ruleFiles(root).isEmpty()) {
            return List.of(root);
        }
        List<Path> sets = new ArrayList<>();
        for (Path child : children(root)) {
            if (Files.isDirectory(child) && !Files.isSymbolicLink(child)) {
                sets.addAll(under(child));
            }
        }
        return sets;
    }

    /** A set's rule files in load order, as paths within it: its head file, its others, then each dialect's. */
    public static List<String> ruleFiles(Path set) throws IOException {
        List<String> files = new ArrayList<>(names(set, ""));
        for (Dialect dialect : Dialect.values()) {
            files.addAll(names(set.resolve(dialect.key()), dialect.key() + "/"));
        }
        files.removeIf(file -> !isRuleFile(file));
        files.sort(Comparator.comparing(file -> !file.equals(HEAD_FILE)));
        return files;
    }

    /** The files in a set's examples folder, sorted, as paths within the set. */
    public static List<String> exampleFiles(Path set) throws IOException {
        return names(set.resolve(EXAMPLES), EXAMPLES + "/");
    }

    static boolean isRuleFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    private static List<String> names(Path folder, String prefix) throws IOException {
        return children(folder).stream()
                .filter(Files::isRegularFile)
                .map(file -> prefix + file.getFileName())
                .toList();
    }

    /** Leaves out hidden files, such as an editor's lock or backup. */
    private static List<Path> children(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !child.getFileName().toString().startsWith("."))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        }
    }
}
