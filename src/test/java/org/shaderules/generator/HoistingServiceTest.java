package org.shaderules.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.Tint;

/** A user's rule can bind, prepare, insert and replace at any place in a generated program, and it computes the same. */
class HoistingServiceTest {
    private static final int PROGRAMS = Integer.getInteger("generator.programs", 2);
    private static final long FIRST_SEED = Long.getLong("generator.seed", 0);

    @TestFactory
    Stream<DynamicTest> everyPlace() {
        return Stream.of("bind-operands", "prepare-places", "insert-statements", "replace-statements")
                .flatMap(HoistingServiceTest::programsThrough);
    }

    @Test
    void whatMustStayConstantIsBoundToAConst() {
        Shaderules engine =
                Shaderules.builder().ruleText("literals.drl", """
                        for source
                        uses hoist
                        stratum derive
                        rule "literals.bind"
                        when
                            $literal : Literal(parent instanceof Expression)
                        then
                            insertLogical(new Hoist($literal, "k", Variable.Kind.VAR));
                        end
                        """).noCache().build();
        String wgsl = "fn f(x: f32, n: u32) -> f32 { return x * 2 + f32(n | (1 << 3u)) + 4f; }";
        String wgslOutput = engine.rewrite("a.wgsl", wgsl.getBytes(UTF_8)).outputText();
        assertThat(wgslOutput)
                .containsPattern("const \\w+ = 2;")
                .containsPattern("const \\w+ = 3u;")
                .containsPattern("var \\w+ = 4f;");
        Tint.validate(wgslOutput);

        String glsl = "#version 330\nuniform sampler2D t[2]; out vec4 c; void main() { c = texture(t[1], vec2(0.5)); }";
        String glslOutput = engine.rewrite("a.frag", glsl.getBytes(UTF_8)).outputText();
        assertThat(glslOutput).containsPattern("const int \\w+ = 1;");
        Glslang.validateForOpenGl(glslOutput, "frag");
    }

    private static Stream<DynamicTest> programsThrough(String rules) {
        Shaderules engine = Shaderules.builder()
                .ruleResource(HoistingServiceTest.class, rules + ".drl")
                .noCache()
                .build();
        return Stream.of(Form.GLSL, Form.WGSL)
                .flatMap(form -> LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS)
                        .mapToObj(seed -> dynamicTest(rules + " " + form + " " + seed, () -> {
                            Shader shader = form.of(Program.generate(seed, form.language));
                            Result result = engine.rewrite(shader.name(), shader.bytes());
                            assertThat(result.changed()).isTrue();
                            shader.assertPreservedBy(result.output());
                        })));
    }
}
