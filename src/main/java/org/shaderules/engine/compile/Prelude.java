package org.shaderules.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.shaderules.ir.Dialect;

/** The imports and the global that every rule of a dialect gets. */
public final class Prelude {
    private final List<String> packages = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    public Prelude(String text) {
        for (String written : text.lines().toList()) {
            int comment = written.indexOf("//");
            String line = (comment < 0 ? written : written.substring(0, comment)).strip();
            String bare = line.endsWith(";") ? line.substring(0, line.length() - 1) : line;
            if (bare.startsWith("import ") && !bare.startsWith("import static ") && bare.endsWith(".*")) {
                packages.add(
                        bare.substring("import ".length(), bare.length() - 2).strip());
            } else if (!line.isEmpty()) {
                lines.add(line);
            }
        }
    }

    /** Empty for a dialect that this build cannot edit. */
    public static Optional<Prelude> of(Dialect dialect) {
        try (InputStream text =
                Prelude.class.getResourceAsStream("/org/shaderules/engine/" + dialect.key() + ".prelude")) {
            return text == null ? Optional.empty() : Optional.of(new Prelude(new String(text.readAllBytes(), UTF_8)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those imported whole. Where two have a class of one name, the later wins. */
    List<String> packages() {
        return packages;
    }

    /** The names of the public classes in those packages. It reads the jar's directory, so it is for messages only. */
    List<String> typeNames() {
        try {
            Path home = Path.of(Prelude.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return typeNamesUnder(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return typeNamesUnder(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            // Inside a jar within a jar, a message goes without its suggestion.
            return List.of();
        }
    }

    private List<String> typeNamesUnder(Path root) throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : packages) {
            Path folder = root.resolve(name.replace('.', '/'));
            if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.map(file -> file.getFileName().toString())
                            .filter(file -> file.matches("[A-Z][A-Za-z0-9_]*\\.class"))
                            .map(file -> file.substring(0, file.indexOf('.')))
                            .filter(type -> Vocabulary.load(name + "." + type, Prelude.class.getClassLoader())
                                    .isPresent())
                            .forEach(names::add);
                }
            }
        }
        return names;
    }

    /** Every other line, without comments. */
    List<String> lines() {
        return lines;
    }
}
