package org.shaderules.engine.sets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shaderules.ir.NearNames;

/** The text and examples of the built-in sets, which the build carries into the jar. */
public final class BuiltInFiles {
    public static final String FOLDER = "org/shaderules/rules/text/";

    /** A line for each set: its name, then its files, between tabs. */
    private static final String INDEX = FOLDER + "index";

    private final Map<String, List<String>> filesBySet = new LinkedHashMap<>();

    BuiltInFiles() {
        for (String line : new String(resource(INDEX), UTF_8).split("\n", 0)) {
            List<String> fields = List.of(line.split("\t", 0));
            filesBySet.put(fields.getFirst(), fields.subList(1, fields.size()));
        }
    }

    /** Copies every set under {@code rules} to where a later {@code BuiltInFiles} on that class path finds it. */
    public static void store(Path rules, Path classes) throws IOException {
        List<String> index = new ArrayList<>();
        for (Path set : SetFolders.under(rules)) {
            String name = rules.relativize(set).toString().replace('\\', '/');
            List<String> files = new ArrayList<>(SetFolders.ruleFiles(set));
            files.addAll(SetFolders.exampleFiles(set));
            for (String file : files) {
                Path copy = classes.resolve(FOLDER + name + "/" + file);
                Files.createDirectories(copy.getParent());
                Files.copy(set.resolve(file), copy);
            }
            index.add(name + "\t" + String.join("\t", files));
        }
        Files.writeString(classes.resolve(INDEX), String.join("\n", index));
    }

    public List<String> sets() {
        return List.copyOf(filesBySet.keySet());
    }

    boolean has(String set) {
        return filesBySet.containsKey(set);
    }

    /** Its rule files in load order, then its examples. */
    private List<String> files(String set) {
        List<String> files = filesBySet.get(set);
        if (files == null) {
            throw new UsageFault(NearNames.unknown("rule set", set, sets()));
        }
        return files;
    }

    List<String> ruleFiles(String set) {
        List<String> files = new ArrayList<>();
        for (String file : files(set)) {
            if (!file.startsWith(SetFolders.EXAMPLES + "/")) {
                files.add(file);
            }
        }
        return files;
    }

    boolean isCopiedIn(Path folder, String set) throws IOException {
        boolean same = SetFolders.ruleFiles(folder).equals(ruleFiles(set));
        for (String file : ruleFiles(set)) {
            same = same && Arrays.equals(Files.readAllBytes(folder.resolve(file)), read(set, file));
        }
        return same;
    }

    /** An editable copy of a set, by path. It states its name, so that its options keep theirs in any folder. */
    public Map<String, byte[]> export(String set) {
        Map<String, byte[]> copy = new LinkedHashMap<>();
        for (String file : files(set)) {
            copy.put(file, read(set, file));
        }
        String head = new String(copy.getOrDefault(SetFolders.HEAD_FILE, new byte[0]), UTF_8);
        copy.put(SetFolders.HEAD_FILE, ("name " + set + "\n" + head).getBytes(UTF_8));
        return copy;
    }

    byte[] read(String set, String file) {
        return resource(FOLDER + set + "/" + file);
    }

    private static byte[] resource(String name) {
        try (InputStream stream = BuiltInFiles.class.getResourceAsStream("/" + name)) {
            if (stream == null) {
                throw new UsageFault("this build has no built-in rule sets: " + name + " is not on the class path");
            }
            return stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
