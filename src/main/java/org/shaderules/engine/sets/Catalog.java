package org.shaderules.engine.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.sets.Draft.Mention;
import org.shaderules.engine.sets.Draft.Relation;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.NearNames;
import org.shaderules.ir.Origin;

/** Finds and reads rule sets. One catalog reads each of a user's sets once; built-in sets are read once for all. */
public final class Catalog {
    /** Guards itself and the built-in files. */
    private static final Map<String, RuleSet> BUILT_IN = new HashMap<>();

    private static @Nullable BuiltInFiles builtInFiles;

    private final Map<Path, RuleSet> onDisk = new HashMap<>();
    private final List<Path> filesRead = new ArrayList<>();

    /** The sets being read, outermost first, by built-in name or real path. */
    private final List<String> reading = new ArrayList<>();

    public static BuiltInFiles builtInFiles() {
        synchronized (BUILT_IN) {
            if (builtInFiles == null) {
                builtInFiles = new BuiltInFiles();
            }
            return builtInFiles;
        }
    }

    /** The built-in set of this name, or else the file or folder at this path. */
    public RuleSet find(String nameOrPath) {
        if (builtInFiles().has(nameOrPath)) {
            return builtIn(nameOrPath);
        }
        Path path = existing(Path.of(""), nameOrPath);
        if (path == null) {
            throw new UsageFault(notFound(nameOrPath));
        }
        return at(path);
    }

    /** The set in this rule file or folder. */
    public RuleSet at(Path path) {
        if (!Files.exists(path)) {
            throw new UsageFault("there is no rule file or folder " + path);
        }
        try {
            Path real = path.toRealPath();
            RuleSet set = onDisk.get(real);
            if (set == null) {
                set = read(path, real);
                onDisk.put(real, set);
            }
            return set;
        } catch (IOException e) {
            throw new RuleFault(new Origin(path.toString(), 0, 0, ""), "cannot read the rules: " + e, e);
        }
    }

    /** The set at this path; but the built-in one, which is compiled already, if the folder is that set's source. */
    public RuleSet builtInOrAt(Path path) throws IOException {
        for (String name : builtInFiles().sets()) {
            if (path.toAbsolutePath().normalize().endsWith(name)
                    && builtInFiles().isCopiedIn(path, name)) {
                return builtIn(name);
            }
        }
        return at(path);
    }

    /** A set of one file that is not on disk, so it can build on built-in sets only. */
    public RuleSet ofText(String fileName, String text) {
        String name = withoutExtension(fileName.substring(fileName.lastIndexOf('/') + 1));
        return assemble(name, fileName, List.of(new RuleText(fileName, fileName, text)), null, false);
    }

    /** The users' rule files that this catalog has read. */
    public List<Path> filesRead() {
        return List.copyOf(filesRead);
    }

    private RuleSet builtIn(String name) {
        synchronized (BUILT_IN) {
            RuleSet set = BUILT_IN.get(name);
            if (set == null) {
                List<RuleText> texts = new ArrayList<>();
                for (String file : builtInFiles().ruleFiles(name)) {
                    String text = new String(builtInFiles().read(name, file), UTF_8);
                    texts.add(new RuleText(file, "rules/" + name + "/" + file, text));
                }
                set = assemble(name, name, texts, null, true);
                BUILT_IN.put(name, set);
            }
            return set;
        }
    }

    private RuleSet read(Path path, Path real) throws IOException {
        String fileName = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        if (Files.isDirectory(path)) {
            List<RuleText> texts = new ArrayList<>();
            for (String file : SetFolders.ruleFiles(path)) {
                texts.add(text(file, path.resolve(file)));
            }
            if (texts.isEmpty()) {
                throw new UsageFault("the folder " + path + " holds no .drl file");
            }
            return assemble(fileName, real.toString(), texts, path, false);
        }
        if (!SetFolders.isRuleFile(fileName)) {
            throw new UsageFault(path + " is not a rule file: its name must end in .drl");
        }
        // The folder's name stays in the path, since it can pick the dialect.
        String inFolder = real.resolveSibling("").getFileName() + "/" + fileName;
        return assemble(
                withoutExtension(fileName),
                real.toString(),
                List.of(text(inFolder, path)),
                path.resolveSibling(""),
                false);
    }

    private RuleText text(String pathInSet, Path file) throws IOException {
        filesRead.add(file);
        return new RuleText(pathInSet, file.toString(), new String(Files.readAllBytes(file), UTF_8));
    }

    private RuleSet assemble(String name, String identity, List<RuleText> texts, @Nullable Path home, boolean builtIn) {
        Draft draft = new Draft(name);
        for (RuleText text : texts) {
            RuleFileParser.parse(text, draft);
        }
        List<RuleSet.Base> bases = new ArrayList<>();
        List<RuleSet> pipeline = new ArrayList<>();
        reading.add(identity);
        try {
            for (Mention mention : draft.mentions) {
                RuleSet other = mentioned(mention, home);
                if (mention.relation() == Relation.PIPELINE) {
                    pipeline.add(other);
                } else if (other.pipeline().isEmpty()) {
                    bases.add(new RuleSet.Base(other, mention.relation() == Relation.EXTENDS, mention.dialect()));
                } else {
                    throw fault(mention, other.name() + " is a pipeline, so it can only stand in another pipeline");
                }
                if (!pipeline.isEmpty() && !(bases.isEmpty() && draft.items.isEmpty())) {
                    throw fault(mention, "a pipeline has no rules of its own; put them in a set that it lists");
                }
            }
        } finally {
            reading.removeLast();
        }
        return new RuleSet(draft, builtIn, bases, pipeline);
    }

    /** A bare name is always built in, so that what a set means does not depend on the folders beside it. */
    private RuleSet mentioned(Mention mention, @Nullable Path home) {
        String name = mention.set();
        if (builtInFiles().has(name)) {
            checkNoCycle(mention, name);
            return builtIn(name);
        }
        Path path = home != null && looksLikePath(name)
                ? existing(home, name.startsWith("./") ? name.substring(2) : name)
                : null;
        if (path == null) {
            throw fault(mention, notFound(name));
        }
        try {
            checkNoCycle(mention, path.toRealPath().toString());
            return at(path);
        } catch (IOException | UsageFault e) {
            throw fault(mention, String.valueOf(e.getMessage()));
        }
    }

    private void checkNoCycle(Mention mention, String identity) {
        if (reading.contains(identity)) {
            throw fault(mention, mention.set() + " leads back to this set");
        }
    }

    /** A set with no rules, or no dialect, could never do anything, which is better said than left to be found. */
    public static void requireDialect(RuleSet set) {
        for (Dialect dialect : Dialect.values()) {
            if (set.has(dialect)) {
                return;
            }
        }
        List<Item> common = set.items(Dialect.SOURCE);
        if (common.isEmpty()) {
            throw new RuleFault(Origin.UNKNOWN, "the set " + set.name() + " has no rules");
        }
        throw new RuleFault(
                common.getFirst().originAt(0),
                "say which shaders these rules are for: write `for source` (GLSL and WGSL) or `for spirv` above them");
    }

    private static @Nullable Path existing(Path folder, String path) {
        try {
            return !path.isBlank() && Files.exists(folder.resolve(path)) ? folder.resolve(path) : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private static boolean looksLikePath(String name) {
        return name.startsWith(".") || name.startsWith("/") || name.contains("\\") || SetFolders.isRuleFile(name);
    }

    private static String notFound(String name) {
        return looksLikePath(name)
                ? "there is no rule file or folder " + name
                : NearNames.unknown("rule set", name, builtInFiles().sets());
    }

    private static RuleFault fault(Mention mention, String message) {
        return mention.file().fault(mention.offset(), message);
    }

    private static String withoutExtension(String fileName) {
        return SetFolders.isRuleFile(fileName)
                ? fileName.substring(0, fileName.length() - SetFolders.EXTENSION.length())
                : fileName;
    }
}
