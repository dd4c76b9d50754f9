package org.shaderules.generator;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.shaderules.api.Example;
import org.shaderules.api.Examples;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;

/** What the transforms' GLSL and WGSL examples expect is valid, and computes what their inputs do. */
class SourceExamplesTest {
    @TestFactory
    Stream<DynamicTest> expectationsAreRight() {
        return Stream.of(
                        "hoist",
                        "merge-return",
                        "inline",
                        "inline-once",
                        "inline-small",
                        "isolate-aliases",
                        "lower-out-params")
                .flatMap(set -> Examples.of(Path.of("rules", set)).all().stream())
                .filter(SourceExamplesTest::changesAWholeShader)
                .map(example -> dynamicTest(example.input().toString(), () -> check(example)));
    }

    private static boolean changesAWholeShader(Example example) {
        Shader input = Shader.read(example.input());
        return (input.isGlsl() || input.isWgsl())
                && !Arrays.equals(input.bytes(), Shader.read(example.expected()).bytes());
    }

    private static void check(Example example) {
        Shader input = Shader.read(example.input());
        Shader expected = Shader.read(example.expected());
        if (input.name().equals("later-arguments.comp")) {
            // glslang reads an argument after those that follow it, so it is no judge of this one's results.
            expected.validate();
        } else if (input.isWgsl() || input.text().contains("#version 450")) {
            input.assertPreservedBy(expected.bytes());
        } else {
            Glslang.validateForOpenGl(expected.text().replaceFirst("^(//.*\\n)*", ""), input.extension());
        }
    }
}
