package org.shaderules.generator;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.shaderules.api.Format;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Shader;

/** Each case is a trap for one rule set, and must come unharmed through all the others too. */
class EveryCaseTest {
    @TestFactory
    Stream<DynamicTest> source() {
        return throughEverySet(Cases.all().stream().filter(shader -> !shader.isSpirv()));
    }

    @TestFactory
    Stream<DynamicTest> spirv() {
        return throughEverySet(Cases.modules().stream());
    }

    private static Stream<DynamicTest> throughEverySet(Stream<Shader> cases) {
        return cases.flatMap(shader -> Job.steps(Format.of(shader.name()).orElseThrow()).stream()
                .map(step -> new Job(List.of(step)))
                .map(job -> dynamicTest(shader + " " + job, () -> job.check(shader))));
    }
}
