package org.shaderules.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * Runs bash scripts in a scratch folder, stopping at the first command that fails. {@code $PROJECT}, {@code $JAR} and
 * {@code $VERSION} describe the build, and {@code shaderules} runs the jar.
 */
record Shell(Path folder) {
    static final Path PROJECT = Path.of("").toAbsolutePath();
    static final Path JAR = PROJECT.resolve("target/shaderules-all.jar");
    static final String VERSION = System.getProperty("shaderules.version");

    // Root may write anywhere, unless it gives that right up.
    private static final String FUNCTIONS = """
            shaderules() { "$JAVA_HOME/bin/java" -jar "$JAR" "$@"; }
            unprivileged() { if ((EUID)); then "$@"; else setpriv --bounding-set -dac_override "$@"; fi; }
            """;

    record Run(int status, String out, String err) {}

    /** Skips the test without these programs, except in CI, where it then fails. */
    Shell needing(String... programs) throws Exception {
        for (String program : programs) {
            boolean runs = Boolean.parseBoolean(System.getenv("CI"))
                    || attempt("command -v " + program).status() == 0;
            if (!runs) {
                System.err.println("SKIPPING a test: " + program + " is missing");
            }
            assumeTrue(runs, program + " is missing");
        }
        return this;
    }

    Run run(String script) throws Exception {
        Run run = attempt(script);
        assertThat(run.status()).as("%s%n%s%s", script, run.out(), run.err()).isZero();
        return run;
    }

    Run attempt(String script) throws Exception {
        Path out = Files.createTempFile("shell", ".out");
        Path err = Files.createTempFile("shell", ".err");
        ProcessBuilder builder = new ProcessBuilder("bash", "-ec", FUNCTIONS + script)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment()
                .putAll(Map.of(
                        "PROJECT", PROJECT.toString(),
                        "JAR", JAR.toString(),
                        "VERSION", VERSION,
                        "JAVA_HOME", System.getProperty("java.home"),
                        "XDG_CACHE_HOME", folder.resolve("cache").toString()));
        Process process = builder.start();
        process.getOutputStream().close();
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
        }
        return new Run(process.waitFor(), take(out), take(err));
    }

    private static String take(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        Files.delete(file);
        return text;
    }
}
