package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.shaderules.cli.files.FileFault;
import org.shaderules.cli.files.Outputs;

/** Writes a rule set into a folder for the user to edit. */
final class SetWriter {
    private static final List<String> STARTER_FILES =
            List.of("set.drl", "examples/square.frag", "examples/square.expected.frag");

    private SetWriter() {}

    /** A set with one rule and one example, named after its folder. */
    static Map<String, byte[]> starter(Path folder) throws IOException {
        String name = String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                .replaceAll("[^\\w-]", "-");
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String file : STARTER_FILES) {
            try (InputStream text = Objects.requireNonNull(SetWriter.class.getResourceAsStream("new-set/" + file))) {
                files.put(
                        file,
                        new String(text.readAllBytes(), UTF_8)
                                .replace("NAME", name)
                                .getBytes(UTF_8));
            }
        }
        return files;
    }

    /** Refuses a folder with anything in it: that may be an edited copy, and other rule files would join the set. */
    static void write(Map<String, byte[]> files, Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> entries = Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
                if (entries.findAny().isPresent()) {
                    throw new FileFault(folder + " exists; name a new or empty folder");
                }
            }
        }
        Outputs outputs = new Outputs(List.of());
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            outputs.extra(folder.resolve(file.getKey())).write(file.getValue());
        }
    }
}
