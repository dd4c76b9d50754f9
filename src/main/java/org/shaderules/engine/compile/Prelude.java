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
import java.util.Objects;
import java.util.stream.Stream;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Node;
import org.shaderules.ir.Spellings;

/** The imports and the global that every rule of a dialect gets. */
final class Prelude {
    /** The last is that of a GLSL file whose name does not tell. */
    private static final List<String> STAGES = List.of(
            "vertex",
            "tess_control",
            "tess_evaluation",
            "geometry",
            "fragment",
            "compute",
            "kernel",
            "task",
            "mesh",
            "ray_generation",
            "intersection",
            "any_hit",
            "closest_hit",
            "miss",
            "callable",
            "");

    private final List<String> packages = new ArrayList<>();
    private final List<String> lines = new ArrayList<>();

    private final List<String> spellings = new ArrayList<>();

    private Prelude(String text) {
        for (String line : text.lines().toList()) {
            String name = line.substring(line.indexOf(' ') + 1, line.length() - 1);
            if (line.startsWith("spellings ")) {
                spellings.add(name);
            } else if (name.endsWith(".*") && !name.startsWith("static ")) {
                packages.add(name.substring(0, name.length() - 2));
            } else {
                lines.add(line);
            }
        }
    }

    static Prelude of(Dialect dialect) {
        try (InputStream text =
                Prelude.class.getResourceAsStream("/org/shaderules/engine/" + dialect.key() + ".prelude")) {
            return new Prelude(new String(Objects.requireNonNull(text).readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The strings that a member can equal or take; empty where any may do. */
    List<String> spellingsOf(Class<?> fact, String member) {
        List<String> known = new ArrayList<>();
        for (String name : spellings) {
            try {
                known.addAll(Class.forName(name)
                        .asSubclass(Spellings.class)
                        .getConstructor()
                        .newInstance()
                        .of(fact, member));
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("the prelude names " + name, e);
            }
        }
        return member.equals("stage") && Node.class.isAssignableFrom(fact) ? STAGES : known;
    }

    /** Those imported whole. Where two have a class of one name, the later wins. */
    List<String> packages() {
        return packages;
    }

    /** The names of our public classes in those packages. It reads the jar's directory, so it is for messages only. */
    List<String> typeNames() {
        return types().stream().map(Class::getSimpleName).toList();
    }

    List<Class<?>> types() {
        try {
            Path home = Path.of(Prelude.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            if (Files.isDirectory(home)) {
                return typesUnder(home);
            }
            try (FileSystem jar = FileSystems.newFileSystem(home)) {
                return typesUnder(jar.getPath("/"));
            }
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            // Inside a jar within a jar, a message goes without its suggestion.
            return List.of();
        }
    }

    private List<Class<?>> typesUnder(Path root) throws IOException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : packages) {
            Path folder = root.resolve(name.replace('.', '/'));
            if (Files.isDirectory(folder)) {
                try (Stream<Path> files = Files.list(folder)) {
                    files.map(file -> file.getFileName().toString())
                            .filter(file -> file.matches("[A-Z][A-Za-z0-9_]*\\.class"))
                            .map(file -> file.substring(0, file.indexOf('.')))
                            .forEach(type -> Vocabulary.load(name + "." + type, Prelude.class.getClassLoader())
                                    .ifPresent(types::add));
                }
            }
        }
        return types;
    }

    /** Every other line. */
    List<String> lines() {
        return lines;
    }
}
