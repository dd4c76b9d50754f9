package org.shaderules.compare.harness;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The program that {@link Timer} starts. It is itself the fresh JVM that a JMH fork would be, so JMH forks no other. */
public final class TimedProcess {
    /** What it reads from standard input. */
    record Order(String benchmark, Map<String, String> parameters, Serializable input, Schedule schedule)
            implements Serializable {}

    private static final PrintStream TO_PARENT = System.out;
    private static @Nullable Order order;

    private TimedProcess() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        order = (Order) new ObjectInputStream(System.in).readObject();
        // A rule's action may print, and would do so on every pass.
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            new Runner(options(order).build()).runSingle();
        } catch (RunnerException | RuntimeException e) {
            Throwable fault = origin(e);
            send(new Message.Failure(Objects.requireNonNullElse(fault.getMessage(), fault.toString())));
        }
        System.exit(0);
    }

    static Order order() {
        return Objects.requireNonNull(order, "only a Timer can run this benchmark");
    }

    /** Ends the process if the parent is gone. */
    static void send(Message message) {
        TO_PARENT.print("\n" + message.toLine() + "\n");
        if (TO_PARENT.checkError()) {
            System.exit(1);
        }
    }

    private static ChainedOptionsBuilder options(Order order) {
        Schedule schedule = order.schedule();
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("^" + Pattern.quote(order.benchmark() + "."))
                .forks(0)
                .warmupIterations(schedule.warmUps())
                .warmupTime(TimeValue.nanoseconds(schedule.warmUpTurn().toNanos()))
                .measurementIterations(schedule.measurements())
                .measurementTime(TimeValue.nanoseconds(schedule.turn().toNanos()))
                .addProfiler(TurnReporter.class.getName())
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        order.parameters().forEach(options::param);
        return options;
    }

    /** JMH hands a benchmark's fault back as a suppressed exception of a cause. */
    private static Throwable origin(Throwable fault) {
        Throwable[] suppressed = fault.getSuppressed();
        if (suppressed.length > 0) {
            return suppressed[0];
        }
        return fault.getCause() == null ? fault : origin(fault.getCause());
    }

    /** JMH's allocation profiler, which also reports each turn as it ends. */
    public static final class TurnReporter extends GCProfiler {
        public TurnReporter() throws ProfilerException {
            super("");
        }

        @Override
        @SuppressWarnings("rawtypes") // JMH declares it so.
        public Collection<? extends Result> afterIteration(
                BenchmarkParams benchmark, IterationParams iteration, IterationResult turn) {
            Collection<? extends Result> results = super.afterIteration(benchmark, iteration, turn);
            // A turn that failed has no time.
            if (!turn.getRawPrimaryResults().isEmpty()) {
                double allocated = results.stream()
                        .filter(result -> result.getLabel().equals("gc.alloc.rate.norm"))
                        .mapToDouble(Result::getScore)
                        .sum();
                send(new Message.Turn(turn.getPrimaryResult().getScore(), allocated));
            }
            return results;
        }
    }
}
