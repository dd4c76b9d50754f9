package org.shaderules.glsl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.shaderules.glsl.Samples.tree;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Glslang;
import org.shaderules.oracle.Shader;
import org.shaderules.source.Conditional;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;

/** Corners of the language that shaders seldom reach. */
class SpecificationTest {
    private static final Shaderules INLINE =
            Shaderules.builder().rules("inline").build();

    private static final Shaderules HOIST_AND_INLINE =
            Shaderules.builder().rules("hoist", "inline").build();

    private static Result inline(String declarations, String code) {
        Shader shader = new Shader("a.comp", """
                #version 450
                %s
                layout(std430, binding = 0) buffer Data { int v[]; };
                void main() { int i = v[0]; %s }
                """.formatted(declarations.replace("@", "\n"), code));
        Result result = INLINE.rewrite(shader.name(), shader.bytes());
        shader.assertPreservedBy(result.output());
        return result;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            int f(uint a, float b) { return 1; } int f(float a, double b) { return 2; }       | v[1] = f(i, i);
            int f(float a, double b) { return 2; } int f(uint a, float b) { return 1; }       | v[1] = f(i, i);
            int f(double a) { return 1; } int f(inout float a) { return 2; }                  | v[1] = f(i);
            double max(double a, double b) { return 7.0; }                                    | v[1] = int(max(i, 2.0));
            "#extension GL_EXT_shader_explicit_arithmetic_types : require @ int f(float a) { return 1; } int f(double a) { return 2; }" | v[1] = f(1.0hf);
            "#extension GL_AMD_gpu_shader_half_float : require @ int f(float a) { return 1; } int f(double a) { return 2; }" | v[1] = f(1.0hf);
            const ivec2 N = ivec2(2, 3); int f(int a[2]) { return 2; } int f(int a[N.y]) { return 3; } | v[1] = f(int[2](i, i)); v[2] = f(int[3](i, i, i));
            const ivec2 N = ivec2(2, 3); int f(int a[2]) { return 2; } int f(int a[3]) { return 3; }   | v[1] = f(int[N.x](i, i));
            const ivec2 N = ivec2(2, 3); int f(int a[2]); int g() { return f(int[2](1, 2)); } int f(int a[N.y]) { return 3; } int f(int a[2]) { return 2; } | v[1] = g();
            """)
    void aCallMeansTheOverloadThatItMeantBefore(String declarations, String code) {
        inline(declarations, code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int f(int a[S.x]) { a[0]++; return a[0]; }                        | v[1] = f(a) + a[0];
            void f(out int p[S.x], inout int q[S.x]) { p = q; q[0] = 7; }     | f(a, a); v[1] = a[1];
            int[S.x] f(int k) { if (k > 9) k = 9; return int[S.x](1, 2, k); } | v[1] = f(i)[2];
            """)
    void anArrayWhoseSizeWeCannotWorkOutGetsNoTemporary(String function, String code) {
        Result result =
                inline("struct T { int x; }; const T S = T(3); " + function, "int a[S.x] = int[](i, 2, 3); " + code);

        assertThat(result.vetoes()).singleElement().asString().contains("no variable can hold");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            textureGatherOffset(image, uv[0], ivec2(next()), 1)
            textureGatherOffset(image, uv[0], ivec2(1, i++), 1)
            vec4(subgroupBroadcast(uv[0].x, uint(next())))
            interpolateAtOffset(uv[next()], vec2(next())).xyxy
            vec4(textureOffset(depth, f16vec2(uv[i]), float(next()), ivec2(1, 2), float16_t(next())))
            vec4(findMSB(int64_t(i)) << 40, next(), 0, 0)
            vec4(bitCount(int8_t(i)), next(), 0, 0)
            vec4(imageAtomicAdd(halves, ivec2(i), f16vec2(1)), next(), 0)
            """)
    void aBuiltinKeepsWhatMustBeConstantAndLetsGoOfTheRest(String expression) {
        Shader shader = new Shader("a.frag", """
                #version 460
                #extension GL_KHR_shader_subgroup_ballot : require
                #extension GL_EXT_shader_explicit_arithmetic_types : require
                #extension GL_AMD_gpu_shader_half_float_fetch : require
                #extension GL_NV_shader_atomic_fp16_vector : require
                uniform sampler2D image;
                uniform f16sampler2DShadow depth;
                layout(rg16f) uniform image2D halves;
                in vec2 uv[2];
                out vec4 colour;
                int i;
                int next() { i ^= 1; return i; }
                void main() { colour = %s; }
                """.formatted(expression));

        Result result = HOIST_AND_INLINE.rewrite(shader.name(), shader.bytes());

        assertThat(result.vetoes()).isEmpty();
        String output = new String(result.output(), UTF_8);
        assertThat(output).doesNotContain("next()", "i++)");
        Glslang.compile(output, "frag");
    }

    @ParameterizedTest
    @CsvSource({"i, true", "pair[0], true", "other, false", "i + 1, false"})
    void aVariableGivenToAnUnknownBuiltinIsNotOvertakenByWhatChangesIt(String argument, boolean vetoed) {
        String shader = """
                #version 460
                int i, other, pair[2];
                int next() { pair[0]++; return ++i; }
                void main() { vendorCall(%s, next()); }
                """.formatted(argument);

        Result result = HOIST_AND_INLINE.rewrite("a.comp", shader.getBytes(UTF_8));

        assertThat(result.vetoes().isEmpty()).isNotEqualTo(vetoed);
        assertThat(new String(result.output(), UTF_8).contains(argument + ", next())"))
                .isEqualTo(vetoed);
    }

    @Test
    void aTraceMayChangeTheSubgroupVariables() {
        String shader = """
                #version 460
                #extension GL_EXT_ray_tracing : require
                #extension GL_KHR_shader_subgroup_basic : require
                layout(location = 0) callableDataEXT uint data;
                void call(uint lane) { executeCallableEXT(0, 0); data = lane; }
                void main() { call(gl_SubgroupInvocationID); }
                """;

        assertThat(new String(INLINE.rewrite("a.rgen", shader.getBytes(UTF_8)).output(), UTF_8))
                .containsSubsequence("lane = gl_SubgroupInvocationID;", "executeCallableEXT", "data = lane;");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int(2.5 * 2.0)                       | 5
            min(-1, 2u)                          | 2
            vec2(0.1).y                          | 0.1
            1.0 / 3.0 > 0.25                     | 1
            int(1e10)                            |
            uint(-1.0)                           |
            int(16777217.0)                      |
            16777216.0 + 1.0 - 16777216.0        |
            16777217.0 == 16777216.0             |
            16777217.0lf - 16777216.0lf          | 1.0
            """)
    void aConstantHasAValueOnlyWhereAllCompilersAgree(String constant, String value) {
        Expression expression = tree("#version 450\nvoid main() { " + constant + "; }")
                .all(Evaluate.class)
                .getFirst()
                .expression();

        assertThat(Objects.toString(expression.constantValue(), null)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            floatBitsToUint(c ? 1e6 : 0.5)  | highp
            medium * (c ? 100.0 : 0.5)      | mediump
            medium < (c ? 100.0 : 0.5)      | mediump
            low * (c ? 1.0 : 0.5)           | lowp
            """)
    void aValueWithNoPrecisionIsHeldInThatOfWhatTakesIt(String expression, String precision) {
        Conditional choice =
                tree("""
                        #version 300 es
                        precision lowp float;
                        bool c; float low; mediump float medium;
                        void main() { %s; }
                        """.formatted(expression)).all(Conditional.class).getFirst();

        assertThat(choice.shader().language().precisionToHold(choice, choice)).isEqualTo(precision);
    }
}
