package org.shaderules.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.shaderules.api.Format;
import org.shaderules.api.OptionInfo;
import org.shaderules.api.RuleSetInfo;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** Built-in sets to run in turn, each with its switches as they come or all flipped, and what they promise. */
record Job(List<Step> steps) {
    private static final Map<Job, Shaderules> ENGINES = new HashMap<>();

    record Step(RuleSetInfo set, boolean flipped) {
        List<OptionInfo> switches() {
            return set.options().stream()
                    .filter(option -> option.type().equals("boolean"))
                    .toList();
        }
    }

    /** Every built-in set for the format but the cookbook's, or those that {@code -Dgenerator.sets=a,b} names. */
    static List<Step> steps(Format format) {
        String wanted = System.getProperty("generator.sets", "");
        List<Step> steps = new ArrayList<>();
        for (RuleSetInfo set : Shaderules.builtInSets()) {
            if (set.formats().contains(format)
                    && !set.name().startsWith("cookbook/")
                    && (wanted.isEmpty() || List.of(wanted.split(",")).contains(set.name()))) {
                Step plain = new Step(set, false);
                steps.addAll(plain.switches().isEmpty() ? List.of(plain) : List.of(plain, new Step(set, true)));
            }
        }
        return steps;
    }

    /** Asserts that the output is valid and computes the same, and that the last set has nothing left to do in it. */
    void check(Shader shader) {
        byte[] output = rewrite(shader.name(), shader.bytes());
        if (!Arrays.equals(output, shader.bytes())) {
            shader.assertPreservedBy(output);
        }
        // In a pipeline a later set may make new work for an earlier one.
        Step last = steps.get(steps.size() - 1);
        if (last.set().pipeline().isEmpty()) {
            byte[] again = new Job(List.of(last)).rewrite(shader.name(), output);
            assertThat(Arrays.equals(again, output))
                    .withFailMessage(
                            "a second run of %s changes the output", last.set().name())
                    .isTrue();
        }
    }

    byte[] rewrite(String name, byte[] input) {
        return ENGINES.computeIfAbsent(this, Job::engine).rewrite(name, input).output();
    }

    /** As the command line would say it. */
    @Override
    public String toString() {
        return "--rules " + String.join(",", names())
                + settings().entrySet().stream().map(each -> " --set " + each).collect(Collectors.joining());
    }

    private Shaderules engine() {
        var builder = Shaderules.builder().rules(names());
        settings().forEach(builder::option);
        return builder.build();
    }

    private String[] names() {
        return steps.stream().map(step -> step.set().name()).toArray(String[]::new);
    }

    private Map<String, String> settings() {
        Map<String, String> settings = new TreeMap<>();
        for (Step step : steps) {
            for (OptionInfo option : step.flipped() ? step.switches() : List.<OptionInfo>of()) {
                settings.put(option.name(), String.valueOf(!Boolean.parseBoolean(option.defaultValue())));
            }
        }
        return settings;
    }
}
