package org.shaderules.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The examples under rules/, as {@code shaderules test rules} runs them. */
class BuiltInExamplesTest {
    @TestFactory
    Stream<DynamicTest> eachGivesItsExpectedOutput() {
        return Examples.setsUnder(Path.of("rules")).stream()
                .flatMap(set -> Examples.of(set).all().stream())
                .map(example -> dynamicTest(example.input().toString(), () -> {
                    Example.Outcome outcome = example.run();
                    assertThat(outcome.problems()).isEmpty();
                    assertThat(outcome.actual()).isEqualTo(outcome.expected());
                }));
    }
}
