package org.shaderules.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;
import org.shaderules.benchmarks.inputs.Format;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.harness.Schedule;
import org.shaderules.compare.harness.Timer;
import org.shaderules.compare.timing.Series;

/** One row of the results: rules on inputs in a format, against a rival. */
record Race(Format format, String rules, String inputs, Rival rival) {
    static final String HEADING = row("race", "ours, ms", "rival, ms", "ratio", "range", "rival");

    private static final List<String> SCALING = List.of("calls", "returns", "functions", "chain");

    /** The races that {@code FORMAT:RULES[:INPUTS]} stands for. Any of the three may be {@code *}. */
    static Stream<Race> matching(String pattern) {
        String[] parts = pattern.split(":", 3);
        if (parts.length < 2) {
            throw new IllegalArgumentException(pattern + " is not FORMAT:RULES[:INPUTS]");
        }
        Stream<Format> formats = parts[0].equals("*") ? Stream.of(Format.values()) : Stream.of(Format.named(parts[0]));
        return formats.flatMap(format -> rules(parts[1], format)
                .flatMap(rules -> on(format, rules, parts.length > 2 ? parts[2] : "production")));
    }

    Race alone() {
        return new Race(format, rules, inputs, Rival.NOBODY);
    }

    /** Runs in a new JVM and gives the row: medians over the rounds, and the rival's time over ours. */
    String run(boolean quick, List<String> jvmArguments) {
        Schedule schedule = new Schedule(
                rival == Rival.NOBODY ? 1 : 2,
                quick ? 6 : 12,
                Duration.ofSeconds(1),
                quick ? 3 : 7,
                Duration.ofMillis(quick ? 500 : 1000));
        Map<String, String> parameters =
                Map.of("format", format.toString(), "rules", rules, "inputs", inputs, "rival", rival.name());
        List<Series> times = new Timer(RewriteBenchmark.class, parameters, jvmArguments)
                .run(schedule)
                .milliseconds();
        if (rival == Rival.NOBODY) {
            return row(toString(), median(times.get(0)), "", "", "", "");
        }
        Series ratios = times.get(1).over(times.get(0));
        return row(
                toString(),
                median(times.get(0)),
                median(times.get(1)),
                number(ratios.median()) + "x",
                number(ratios.min()) + " to " + number(ratios.max()),
                rivalName());
    }

    @Override
    public String toString() {
        return format + ":" + rules + ":" + (rival == Rival.ONE_THREAD ? "threads" : inputs);
    }

    private String rivalName() {
        return switch (rival) {
            case PEER -> Peers.name(format, RuleSets.parse(rules));
            case TEN_TIMES_THE_INPUT -> inputs + "0";
            case ONE_THREAD -> "one thread";
            case NOBODY -> "";
        };
    }

    /** A built-in set is left out for a format that it has no rules for. */
    private static Stream<String> rules(String pattern, Format format) {
        List<RuleSetInfo> sets = Shaderules.builtInSets();
        Stream<String> named = pattern.equals("*")
                ? Stream.concat(Stream.of(RuleSets.COPY), sets.stream().map(RuleSetInfo::name))
                : Stream.of(pattern);
        String wanted = format == Format.SPIRV ? "SPV" : format.name();
        return named.filter(rules -> sets.stream()
                .filter(set -> set.name().equals(rules))
                .allMatch(set ->
                        set.formats().stream().anyMatch(each -> each.name().equals(wanted))));
    }

    private static Stream<Race> on(Format format, String rules, String inputs) {
        if (SCALING.contains(inputs)) {
            return Stream.of(new Race(format, rules, inputs + "-500", Rival.TEN_TIMES_THE_INPUT));
        }
        return switch (inputs) {
            case "*" -> Stream.of("production", "small", "scaling", "threads").flatMap(each -> on(format, rules, each));
            case "scaling" -> SCALING.stream().flatMap(each -> on(format, rules, each));
            case "threads" -> Stream.of(new Race(format, rules, "production", Rival.ONE_THREAD));
            // The peers are far from linear, and take minutes.
            case "million" -> Stream.of(new Race(format, rules, inputs, Rival.NOBODY));
            default -> Stream.of(new Race(format, rules, inputs, Rival.PEER));
        };
    }

    private static String median(Series times) {
        return number(times.median());
    }

    private static String number(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : "%.1f", value);
    }

    private static String row(Object... cells) {
        return "%-40s %10s %10s %8s  %-15s %s".formatted(cells).stripTrailing();
    }
}
