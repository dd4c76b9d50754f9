package org.shaderules.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import joptsimple.OptionException;
import joptsimple.OptionParser;
import joptsimple.OptionSet;
import joptsimple.OptionSpec;
import org.shaderules.benchmarks.inputs.Inputs;
import org.shaderules.compare.timing.TimingException;

/** The program behind {@code benchmarks/run}. */
public final class Benchmarks {
    private static final String USAGE = """
            benchmarks/run [--quick] [--alone] [--jvm=ARG]... [FORMAT:RULES[:INPUTS]]...
            benchmarks/run --write DIR NAME...

            Times rule sets, warm, taking turns with a rival in one process. With no race named, runs *:*:*.

              FORMAT     spirv, glsl, wgsl or *
              RULES      as for --rules, with SET.OPTION=VALUE among them; copy for none; or *
              INPUTS     production (the default), small or a folder: against the peer
                         calls, returns, functions, chain, or scaling for all four: 500 against 5,000
                         threads: two against one
                         million: a million instructions, with no rival
                         * for production, small, scaling and threads
              --quick    a shorter warm-up, and three rounds instead of seven
              --alone    no rival, as a profiler would want
              --jvm      an argument for the timed JVM
              --write    times nothing, and writes production, million, calls-5000 and the like to DIR/FORMAT
            """;

    private Benchmarks() {}

    public static void main(String[] arguments) throws IOException {
        OptionParser parser = new OptionParser();
        List.of("help", "quick", "alone").forEach(parser::accepts);
        OptionSpec<String> jvm = parser.accepts("jvm").withRequiredArg();
        OptionSpec<String> folder = parser.accepts("write").withRequiredArg();
        OptionSpec<String> names = parser.nonOptions();
        try {
            OptionSet given = parser.parse(arguments);
            if (given.has("help")) {
                System.out.print(USAGE);
            } else if (given.has(folder)) {
                for (String name : given.valuesOf(names)) {
                    Inputs.write(name, Path.of(given.valueOf(folder)));
                }
            } else {
                List<Race> races = races(given.valuesOf(names), given.has("alone"));
                System.exit(run(races, given.has("quick"), given.valuesOf(jvm)) ? 0 : 1);
            }
        } catch (OptionException | IllegalArgumentException e) {
            System.err.print("error: " + e.getMessage() + "\n\n" + USAGE);
            System.exit(2);
        }
    }

    private static List<Race> races(List<String> patterns, boolean alone) {
        List<Race> races = (patterns.isEmpty() ? List.of("*:*:*") : patterns)
                .stream()
                        .flatMap(Race::matching)
                        .map(race -> alone ? race.alone() : race)
                        .distinct()
                        .toList();
        if (races.isEmpty()) {
            throw new IllegalArgumentException("those sets have no rules for those formats");
        }
        return races;
    }

    /** Prints the table, and tells whether every race was finished. */
    private static boolean run(List<Race> races, boolean quick, List<String> jvmArguments) {
        List<String> rows = new ArrayList<>();
        boolean finished = true;
        for (Race race : races) {
            System.err.printf("[%d/%d] %s%n", rows.size() + 1, races.size(), race);
            try {
                rows.add(race.run(quick, jvmArguments));
            } catch (TimingException e) {
                rows.add(race + ": " + e.getMessage());
                finished = false;
            }
        }
        System.out.println(Race.HEADING);
        rows.forEach(System.out::println);
        return finished;
    }
}
