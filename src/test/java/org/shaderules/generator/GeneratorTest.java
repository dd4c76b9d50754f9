package org.shaderules.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Rejection;
import org.shaderules.oracle.Shader;

class GeneratorTest {
    @ParameterizedTest
    @EnumSource
    void programsAreValid(Form form) {
        programs(form.language, 40).map(form::of).forEach(Shader::validate);
    }

    @ParameterizedTest
    @EnumSource(names = {"GLSL", "WGSL"})
    void invocationsLeaveDifferentTraces(Form form) {
        int[] buffer = form.of(Program.generate(0, form.language)).results().orElse(null);
        assumeTrue(buffer != null);
        assertThat(IntStream.range(0, 64).map(lane -> buffer[lane * 16 + 8]).distinct())
                .hasSizeGreaterThan(32)
                .anyMatch(trace -> Math.abs(trace) > 100);
    }

    @Test
    void glslHasCallsInEveryPosition() {
        assertThat(text(Form.GLSL))
                .containsPattern("for \\(int [^;]*f\\d\\(")
                .containsPattern("for \\([^;]*;[^;]*f\\d\\(")
                .containsPattern("for \\([^;]*;[^;]*;.*f\\d\\(")
                .containsPattern("\\} while \\(.*f\\d\\(")
                .containsPattern("else if \\(.*f\\d\\(")
                .containsPattern("(&&|\\|\\|) f\\d\\(")
                .containsPattern("\\? f\\d\\(")
                .containsPattern("\\[f\\d\\(")
                .containsPattern("f\\d\\(f\\d\\(")
                .containsPattern("f\\d\\((\\w+), \\1\\)")
                .contains("(out ", "inout ", "continue;", "switch");
    }

    @ParameterizedTest
    @CsvSource({
        "GLSL, isolate-aliases, isolate-aliases.two-arguments",
        "GLSL, isolate-aliases, isolate-aliases.argument-and-global",
        "GLSL, isolate-aliases, isolate-aliases.touches-through-a-call",
        "GLSL, lower-out-params, hoist.out-of-condition",
        "WGSL, lower-out-params, hoist.out-of-condition",
        "WGSL, hoist, hoist.nest-else-if"
    })
    void someProgramGivesARuleWork(Form form, String set, String rule) {
        Shaderules engine = Shaderules.builder().rules(set).build();
        assertThat(programs(form.language, 300)
                        .map(form::of)
                        .anyMatch(shader -> engine.rewrite(shader.name(), shader.bytes())
                                .firings()
                                .containsKey(rule)))
                .isTrue();
    }

    @Test
    void wgslHasPointersAndContinuingBlocks() {
        assertThat(text(Form.WGSL))
                .containsPattern("break if .*f\\d\\(")
                .containsPattern("f\\d\\(&")
                .contains("= &");
    }

    @Test
    void spirvHasPhisAndDebugScopes() {
        assertThat(text(Form.SSA)).contains("OpPhi %int");
        assertThat(text(Form.DEBUG)).contains("DebugScope");
    }

    @Test
    void shrinkingKeepsLittleButWhatIsAskedFor() {
        Code program = programs(Language.GLSL, 40)
                .filter(GeneratorTest::compilesAndContinues)
                .findFirst()
                .orElseThrow();
        Code smallest =
                new Shrinker(Language.GLSL, Duration.ofMinutes(1), GeneratorTest::compilesAndContinues).shrink(program);
        assertThat(compilesAndContinues(smallest)).isTrue();
        assertThat(smallest.size()).isLessThan(program.size() / 5);
    }

    private static boolean compilesAndContinues(Code program) {
        try {
            Glslang.parse(program.print(), "comp");
            return program.print().contains("continue;");
        } catch (Rejection e) {
            return false;
        }
    }

    private static Stream<Code> programs(Language language, int count) {
        return LongStream.range(0, count).mapToObj(seed -> Program.generate(seed, language));
    }

    private static String text(Form form) {
        int count = form.format.isSpirv() ? 3 : 300;
        return programs(form.language, count).map(form::of).map(Shader::text).collect(Collectors.joining());
    }
}
