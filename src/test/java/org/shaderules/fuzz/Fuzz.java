package org.shaderules.fuzz;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Runs Jazzer on one {@link Target}: {@code Fuzz TARGET SECONDS [more flags for Jazzer]}. */
public final class Fuzz {
    private static Target target;

    private Fuzz() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of("target/fuzz", arguments[0]);
        List<String> flags = new ArrayList<>(List.of(
                "--target_class=" + Fuzz.class.getName(),
                "--target_args=" + arguments[0],
                "--instrumentation_includes=org.shaderules.**",
                // Two sets declare a fact with no fields, which the JVM refuses once it is instrumented.
                "--instrumentation_excludes=org.shaderules.oracle.**:org.shaderules.rules.spirv.set_fast_math.*"
                        + ":org.shaderules.rules.spirv.set_cookbook_2fdemote.*",
                "--custom_hook_includes=org.shaderules.**",
                "--keep_going=500",
                "--reproducer_path=" + Files.createDirectories(folder.resolve("findings")),
                "-artifact_prefix=" + folder.resolve("findings") + "/",
                "-max_total_time=" + arguments[1],
                "-timeout=300",
                "-print_final_stats=1"));
        flags.addAll(Arrays.asList(arguments).subList(2, arguments.length));
        flags.add(Files.createDirectories(folder.resolve("corpus")).toString());
        Jazzer.main(flags.toArray(String[]::new));
    }

    /** Seeds are made here, and not before Jazzer starts, because it does not instrument classes already loaded. */
    public static void fuzzerInitialize(String[] arguments) throws IOException {
        target = Target.valueOf(arguments[0].toUpperCase(Locale.ROOT));
        List<byte[]> seeds = target.seeds();
        for (int index = 0; index < seeds.size(); index++) {
            Files.write(Path.of("target/fuzz", arguments[0], "corpus", "seed-" + index), seeds.get(index));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.check(input);
    }
}
