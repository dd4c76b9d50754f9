package org.shaderules.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.shaderules.api.Shaderules;

/** A run through the paths that users take, from which the launcher learns the classes to put in its archive. */
public final class Training {
    private static final List<String> SHADERS = List.of("sample.spvasm", "sample.frag", "sample.wgsl");

    private Training() {}

    /** Takes a scratch folder. */
    public static void main(String[] words) throws IOException {
        Console console = Main.takeProcess();
        train(new Console(console.in(), console.out(), console.err(), false, false, Path.of(words[0])));
        // Exiting loads classes too.
        System.exit(0);
    }

    /** Returns the worst exit status. */
    static int train(Console console) throws IOException {
        Files.createDirectories(console.path("in"));
        for (String name : SHADERS) {
            try (InputStream shader = Objects.requireNonNull(Training.class.getResourceAsStream("training/" + name))) {
                Files.copy(shader, console.path("in").resolve(name));
            }
        }
        int status = run(console, "rewrite in/sample.spvasm --format spv -o in/sample.spv --depfile sample.d");
        status |= run(console, "rewrite in/sample.frag -DSAMPLES=2 --reformat --line-directives");
        status |= run(console, "rules");
        for (String set : EngineFlags.choices(EngineFlags.RULES)) {
            status |= run(console, "rewrite in --out-dir out --diff --report --rules " + set);
        }
        status |= run(console, "rules --new mine");
        // The cache may hold these rules already, and the compiler's classes are worth most.
        Shaderules.builder().noCache().rules(console.path("mine")).build();
        status |= run(console, "test mine");
        status |= run(console, "rewrite mine/examples/square.frag --rules mine,inline --explain --trace");
        status |= run(console, "facts in/sample.frag --rules inline --type Routine");
        return status;
    }

    private static int run(Console console, String line) {
        return Main.run(List.of(line.split(" ")), console);
    }
}
