package org.shaderules.compare.harness;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.shaderules.compare.harness.Message.Turn;
import org.shaderules.compare.timing.Series;
import org.shaderules.compare.timing.TimingException;

/**
 * Runs a {@link TakingTurns} benchmark in a new JVM, with this one's class path and tuning options. All of JMH's
 * harness runs there, so its lock file, its settings and the warnings it draws from newer JVMs stay out of the caller's.
 */
public final class Timer {
    /** The rounds of a timing, by contestant. The figures are for one pass. */
    public record Times(List<Series> milliseconds, List<Series> allocatedBytes, Optional<Serializable> afterword) {}

    private static final int MOST_CHARACTERS_TO_QUOTE = 2000;

    private final Class<? extends TakingTurns> benchmark;
    private final Map<String, String> parameters;
    private final List<String> jvmArguments;

    /** The parameters are the benchmark's {@code @Param} fields. */
    public Timer(Class<? extends TakingTurns> benchmark, Map<String, String> parameters, List<String> jvmArguments) {
        this.benchmark = benchmark;
        this.parameters = Map.copyOf(parameters);
        this.jvmArguments = List.copyOf(jvmArguments);
    }

    /** Throws a {@link TimingException} unless JMH, an optional dependency, is there. */
    public static void requireJmh() {
        if (Timer.class.getResource("/org/openjdk/jmh/runner/Runner.class") == null) {
            throw new TimingException("add org.openjdk.jmh:jmh-core to the class path", null);
        }
    }

    /** Times a benchmark that needs only its parameters. */
    public Times run(Schedule schedule) {
        return run("", schedule, done -> {});
    }

    /**
     * Times the contestants.
     *
     * @param input what the benchmark gets from {@link TakingTurns#input}
     * @param progress hears how many turns are over, warm-ups included
     */
    public Times run(Serializable input, Schedule schedule, IntConsumer progress) {
        try {
            Process process =
                    new ProcessBuilder(command()).redirectErrorStream(true).start();
            try (BufferedReader lines = process.inputReader()) {
                instruct(
                        process,
                        new TimedProcess.Order(
                                Objects.requireNonNull(benchmark.getCanonicalName()), parameters, input, schedule));
                return listen(process, lines, schedule, progress);
            } finally {
                process.destroyForcibly();
            }
        } catch (IOException | ClassNotFoundException e) {
            throw new TimingException(e.toString(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new TimingException("interrupted", e);
        }
    }

    private List<String> command() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // Agents and management ports belong to this process alone.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(argument -> argument.matches("-X(?!run|debug).*|-D(?!com\\.sun\\.management).*"))
                .forEach(command::add);
        command.addAll(jvmArguments);
        command.addAll(List.of(
                "-Djmh.ignoreLock=true", "-cp", System.getProperty("java.class.path"), TimedProcess.class.getName()));
        return command;
    }

    private static void instruct(Process process, TimedProcess.Order order) {
        try (ObjectOutputStream objects = new ObjectOutputStream(process.getOutputStream())) {
            objects.writeObject(order);
        } catch (IOException stoppedReading) {
            // The process has ended, and what it printed says why.
        }
    }

    private static Times listen(Process process, BufferedReader lines, Schedule schedule, IntConsumer progress)
            throws IOException, ClassNotFoundException, InterruptedException {
        List<Turn> turns = new ArrayList<>();
        Optional<Serializable> afterword = Optional.empty();
        StringBuilder printed = new StringBuilder();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (line.startsWith(Message.MARK)) {
                switch (Message.ofLine(line)) {
                    case Turn turn -> {
                        turns.add(turn);
                        progress.accept(turns.size());
                    }
                    case Message.Afterword(Serializable value) -> afterword = Optional.of(value);
                    case Message.Failure(String reason) -> throw new TimingException(reason, null);
                }
            } else if (!line.isBlank() && printed.length() < MOST_CHARACTERS_TO_QUOTE) {
                printed.append('\n').append(line);
            }
        }
        int status = process.waitFor();
        if (status != 0 || turns.size() != schedule.warmUps() + schedule.measurements()) {
            throw new TimingException("the timed JVM ended early, with status " + status + printed, null);
        }
        List<Turn> measured = turns.subList(schedule.warmUps(), turns.size());
        return new Times(
                byContestant(measured, schedule.contestants(), Turn::milliseconds),
                byContestant(measured, schedule.contestants(), Turn::allocatedBytes),
                afterword);
    }

    private static List<Series> byContestant(List<Turn> turns, int contestants, ToDoubleFunction<Turn> figure) {
        return IntStream.range(0, contestants)
                .mapToObj(contestant -> new Series(IntStream.range(0, turns.size())
                        .filter(turn -> Schedule.whoseTurn(turn, contestants) == contestant)
                        .mapToObj(turn -> figure.applyAsDouble(turns.get(turn)))
                        .toList()))
                .toList();
    }
}
