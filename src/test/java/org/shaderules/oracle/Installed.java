package org.shaderules.oracle;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NoSuchElementException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;

/**
 * An oracle that a machine may lack, opened once on first use. Its absence is reported once and skips what needs it,
 * except under {@code CI=true}, where it is a failure.
 */
public final class Installed<T> {
    private final String name;
    private final Supplier<T> opener;
    private @Nullable T opened;
    private @Nullable String absence;

    Installed(String name, Supplier<T> opener) {
        this.name = name;
        this.opener = opener;
    }

    /** A program on the path; without it, the calling test is skipped from here on. */
    public static Path program(String name) {
        return new Installed<>(
                        name,
                        () -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(folder -> Path.of(folder, name))
                                .filter(Files::isExecutable)
                                .findFirst()
                                .orElseThrow(() -> new NoSuchElementException("it is not on the path")))
                .get();
    }

    synchronized boolean available() {
        if (opened == null && absence == null) {
            try {
                opened = opener.get();
            } catch (RuntimeException | LinkageError e) {
                absence = name + " is missing (" + e.getMessage() + "); .ci/tools installs it";
                System.err.println("SKIPPING checks: " + absence);
            }
        }
        if (absence != null && Boolean.parseBoolean(System.getenv("CI"))) {
            throw new IllegalStateException(absence);
        }
        return opened != null;
    }

    /** The oracle; without it, the calling test is skipped from here on. */
    synchronized T get() {
        return available() ? opened : Assumptions.abort(absence);
    }
}
