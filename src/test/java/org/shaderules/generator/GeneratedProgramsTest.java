package org.shaderules.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.api.ShaderulesException;
import org.shaderules.generator.Job.Step;
import org.shaderules.oracle.Rejection;
import org.shaderules.oracle.Shader;

/**
 * Every rule set keeps what generated programs compute. System properties widen or narrow the search: {@code
 * generator.programs} for each test, the first {@code generator.seed}, {@code generator.sets}, {@code generator.forms},
 * and {@code generator.shrink}, in seconds.
 */
class GeneratedProgramsTest {
    private static final int PROGRAMS = Integer.getInteger("generator.programs", 8);
    private static final long FIRST_SEED = Long.getLong("generator.seed", 0);
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("generator.shrink", 20));

    private static final Settings REFORMAT = Settings.DEFAULT.withReformat(true);

    /** A shader remembers its results, and every set is given the same programs. */
    private static final Map<String, Shader> ORIGINALS = new HashMap<>();

    @TestFactory
    Stream<DynamicTest> eachSet() {
        return forms().flatMap(form -> Job.steps(form.format).stream()
                .map(step -> new Job(List.of(step)))
                .map(job -> dynamicTest(form + " " + job, () -> search(form, seed -> job))));
    }

    @TestFactory
    Stream<DynamicTest> randomPipelines() {
        return forms().filter(form -> Job.steps(form.format).stream()
                                .map(Step::set)
                                .distinct()
                                .count()
                        > 1)
                .map(form -> dynamicTest(form.toString(), () -> search(form, seed -> pipeline(form, seed))));
    }

    @TestFactory
    Stream<DynamicTest> noRules() {
        Shaderules engine = Shaderules.builder().build();
        return forms().map(form -> dynamicTest(form.toString(), () -> {
            for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
                Shader shader = original(form, seed);
                assertThat(engine.rewrite(shader.name(), shader.bytes()).changed())
                        .as("seed %s is changed", seed)
                        .isFalse();
                if (!shader.isSpirv()) {
                    shader.assertPreservedBy(engine.rewrite(shader.name(), shader.bytes(), REFORMAT)
                            .output());
                }
            }
        }));
    }

    private static Shader original(Form form, long seed) {
        return ORIGINALS.computeIfAbsent(form + " " + seed, key -> form.of(Program.generate(seed, form.language)));
    }

    private static Stream<Form> forms() {
        String wanted = System.getProperty("generator.forms", "");
        return Stream.of(Form.values()).filter(form -> wanted.isEmpty() || wanted.contains(form.toString()));
    }

    private static Job pipeline(Form form, long seed) {
        Dice dice = new Dice(seed * Form.values().length + form.name().hashCode());
        List<Step> left = new ArrayList<>(Job.steps(form.format));
        List<Step> steps = new ArrayList<>();
        for (int length = 2 + dice.below(3); steps.size() < length && !left.isEmpty(); ) {
            Step step = dice.among(left);
            steps.add(step);
            left.removeIf(other -> other.set().equals(step.set()));
        }
        return new Job(steps);
    }

    private static void search(Form form, LongFunction<Job> jobs) {
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            Job job = jobs.apply(seed);
            Optional<Throwable> fault = fault(job, original(form, seed));
            if (fault.isPresent()) {
                throw shrunk(form, seed, job, fault.get());
            }
        }
    }

    private static AssertionError shrunk(Form form, long seed, Job job, Throwable first) {
        Code smallest = new Shrinker(
                        form.language,
                        PATIENCE,
                        candidate -> valid(form, candidate)
                                .flatMap(shader -> fault(job, shader))
                                .filter(fault -> kind(fault).equals(kind(first)))
                                .isPresent())
                .shrink(Program.generate(seed, form.language));
        Throwable fault = fault(job, form.of(smallest)).orElse(first);
        return new AssertionError(
                "-Dgenerator.seed=%s -Dgenerator.forms=%s, %s: %s\nShrunk to:\n%s"
                        .formatted(seed, form, job, fault.getMessage(), smallest.print()),
                fault.getCause());
    }

    private static Optional<Shader> valid(Form form, Code program) {
        try {
            Shader shader = form.of(program);
            shader.validate();
            return Optional.of(shader);
        } catch (Rejection e) {
            return Optional.empty();
        }
    }

    private static Optional<Throwable> fault(Job job, Shader shader) {
        try {
            job.check(shader);
            return Optional.empty();
        } catch (AssertionError | ShaderulesException e) {
            return Optional.of(e);
        }
    }

    /** Shrinking must not slide from one fault to another. */
    private static String kind(Throwable fault) {
        String message = fault instanceof ShaderulesException product ? product.reason() : fault.getMessage();
        String words = message.replaceAll("[^a-zA-Z]", "");
        return words.substring(0, Math.min(words.length(), 12));
    }
}
