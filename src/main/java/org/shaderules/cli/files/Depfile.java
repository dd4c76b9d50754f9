package org.shaderules.cli.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What each output was made from, in the syntax that Make, Ninja and CMake share. Safe for several threads. */
public final class Depfile {
    /** A colon is escaped except after a drive letter. Backslashes are doubled only before what is escaped. */
    private static final Pattern SPECIAL = Pattern.compile("(\\\\*)([ #]|(?<!^[A-Za-z]):|(?<=^[A-Za-z]):(?!/))");

    private final Map<String, String> rules = new TreeMap<>();
    private final Map<String, Path> others = new TreeMap<>();

    /** Notes that {@code output} came from {@code input}, and from includes or rule files. */
    public synchronized void add(Path output, Input input, Collection<Path> alsoRead) throws FileFault {
        StringBuilder sources = new StringBuilder(input.isStandard() ? "" : " " + escape(input.path()));
        for (Path path : alsoRead) {
            String name = escape(path);
            sources.append(" \\\n  ").append(name);
            others.put(name, path);
        }
        rules.put(escape(output), sources.toString());
    }

    public synchronized void write(Output output) throws FileFault {
        for (Path other : others.values()) {
            output.mustNotReplace(other);
        }
        StringBuilder text = new StringBuilder();
        rules.forEach((target, sources) ->
                text.append(target).append(':').append(sources).append('\n'));
        // Without a rule of its own, an include that has been deleted would stop Make.
        others.keySet().forEach(other -> text.append(other).append(":\n"));
        output.write(text.toString().getBytes(UTF_8));
    }

    private static String escape(Path path) throws FileFault {
        String name = path.toString().replace(File.separatorChar, '/');
        if (name.endsWith("\\") || name.chars().anyMatch(c -> Character.isISOControl(c) || c == ';' || c == '|')) {
            throw new FileFault("a depfile has no way to write the name " + name);
        }
        return SPECIAL.matcher(name).replaceAll("$1$1\\\\$2").replace("$", "$$");
    }
}
