package org.shaderules.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.shaderules.benchmarks.inputs.Inputs;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program behind {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        description = "Times rule sets, warm, taking turns with a rival in one process.",
        sortOptions = false,
        footer = {
            "",
            "FORMAT  spirv, glsl, wgsl or *",
            "RULES   as for --rules, with SET.OPTION=VALUE among them; copy for none; or *",
            "INPUTS  production (the default), small or a folder: against the peer",
            "        calls, returns, functions, chain, or scaling for all: 500 against 5,000",
            "        threads: two against one; million: a million instructions, alone",
            "        * for production, small, scaling and threads"
        })
public final class Benchmarks implements Callable<Integer> {
    @Parameters(paramLabel = "FORMAT:RULES[:INPUTS]", defaultValue = "*:*:*", description = "Default: *:*:*")
    private List<String> patterns = List.of();

    @Option(names = "--quick", description = "A shorter warm-up, and three rounds instead of seven.")
    private boolean quick;

    @Option(names = "--alone", description = "No rival, as a profiler would want.")
    private boolean alone;

    @Option(names = "--jvm", paramLabel = "ARG", description = "An argument for the timed JVM.")
    private List<String> jvmArguments = List.of();

    @Option(
            names = "--write",
            paramLabel = "DIR",
            description = "Time nothing: write the inputs named (production, million, calls-5000...) to DIR/FORMAT.")
    private @Nullable Path folder;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Benchmarks())
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    System.err.println("error: " + fault);
                    return 2;
                })
                .execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        if (folder != null) {
            for (String name : patterns) {
                Inputs.write(name, folder);
            }
            return 0;
        }
        List<Race> races = patterns.stream()
                .flatMap(Race::matching)
                .map(race -> alone ? race.alone() : race)
                .distinct()
                .toList();
        if (races.isEmpty()) {
            throw new IllegalArgumentException("those sets have no rules for those formats");
        }
        List<String> rows = new ArrayList<>();
        int status = 0;
        for (Race race : races) {
            System.err.printf("[%d/%d] %s%n", rows.size() + 1, races.size(), race);
            try {
                rows.add(race.run(options(), quick ? 3 : 7));
            } catch (RunnerException e) {
                rows.add(race + " failed: " + reason(e));
                status = 1;
            }
        }
        System.out.println(Race.HEADING);
        rows.forEach(System.out::println);
        return status;
    }

    private ChainedOptionsBuilder options() {
        return new OptionsBuilder()
                .forks(1)
                .jvmArgsAppend(jvmArguments.toArray(String[]::new))
                .warmupIterations(quick ? 6 : 12)
                .warmupTime(TimeValue.seconds(1))
                .measurementTime(TimeValue.milliseconds(quick ? 500 : 1000))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** JMH hands a benchmark's fault back as a suppressed exception of a cause. */
    private static Throwable reason(Throwable fault) {
        Throwable[] suppressed = fault.getSuppressed();
        if (suppressed.length > 0) {
            return suppressed[0];
        }
        return fault.getCause() == null ? fault : reason(fault.getCause());
    }
}
