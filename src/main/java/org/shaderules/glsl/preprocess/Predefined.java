package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;

/** The values of the macros that a compiler or driver defines. */
final class Predefined {
    static final int UNDEFINED = -1;
    static final int ONLY_THE_DRIVER_KNOWS = -2;

    private static final int VULKAN_GLSL_VERSION = 100;

    private final Configuration configuration;
    private final Words words;
    private final Set<String> required = new HashSet<>();
    private final Set<String> named = new HashSet<>();
    private final Queue<SourceFile> unsearched = new ArrayDeque<>();
    private Version version = Version.UNSTATED;

    Predefined(Configuration configuration, Words words) {
        this.configuration = configuration;
        this.words = words;
    }

    /** Whether the name is one that a shader leaves to the compiler. */
    static boolean mayDefine(String name) {
        return name.startsWith("GL_")
                || switch (name) {
                    case "VULKAN", "__VERSION__", "__LINE__", "__FILE__" -> true;
                    default -> false;
                };
    }

    Version version() {
        return version;
    }

    void state(Version stated) {
        version = stated;
    }

    /** The shader does not compile without this extension, so its macro is certain. */
    void require(String extension) {
        required.add(extension);
    }

    void opened(SourceFile file) {
        unsearched.add(file);
    }

    boolean vulkan() {
        return !configuration.openGl() && version.atLeast(140, 310);
    }

    int valueOf(String name) {
        if (name.equals("VULKAN")) {
            return vulkan() ? VULKAN_GLSL_VERSION : UNDEFINED;
        }
        if (required.contains(name)) {
            return 1;
        }
        if (!version.stated()) {
            return ONLY_THE_DRIVER_KNOWS;
        }
        return switch (name) {
            case "__VERSION__" -> version.number();
            case "GL_ES" -> oneIf(version.es());
            case "GL_core_profile" -> oneIf(!version.es() && version.number() >= 150);
            case "GL_compatibility_profile" -> oneIf(version.compatibility());
            case "GL_FRAGMENT_PRECISION_HIGH" ->
                version.atLeast(130, 300) ? 1 : version.es() ? ONLY_THE_DRIVER_KNOWS : UNDEFINED;
            default -> vulkan() ? oneIf(vulkanDefines(name)) : ONLY_THE_DRIVER_KNOWS;
        };
    }

    private boolean vulkanDefines(String name) {
        return (!version.es() && name.equals(configuration.stageMacro()))
                || Known.EXTENSIONS.contains(name)
                || isNamed(name);
    }

    /** Whether any {@code #extension} line names it, even one further on or in a group that is skipped. */
    private boolean isNamed(String extension) {
        while (!unsearched.isEmpty()) {
            Lexer lexer = new Lexer(unsearched.remove(), words);
            while (lexer.skipToDirective()) {
                if (lexer.nextOnLine() == Kind.EXTENSION) {
                    named.add(words.spelling(lexer.nextOnLine()));
                }
                lexer.skipLine();
            }
        }
        return named.contains(extension);
    }

    private static int oneIf(boolean defined) {
        return defined ? 1 : UNDEFINED;
    }

    /** Loaded by the first shader that tests for an extension. */
    private static final class Known {
        static final Set<String> EXTENSIONS = load();

        private static Set<String> load() {
            try (InputStream in = Objects.requireNonNull(Known.class.getResourceAsStream("extensions.txt"))) {
                return Set.copyOf(new String(in.readAllBytes(), UTF_8).lines().toList());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
