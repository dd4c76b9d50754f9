package org.shaderules.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.glsl.Samples.tree;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.oracle.Glslang;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Declaration;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scope;
import org.shaderules.source.Shader;
import org.shaderules.source.Variable;

class TypingTest {
    private static final String DECLARATIONS = """
            #version 460
            #extension GL_AMD_gpu_shader_half_float : require
            #extension GL_ARB_gpu_shader_int64 : require
            #extension GL_KHR_shader_subgroup_ballot : require
            layout(binding = 0) uniform isampler2DArray layers;
            layout(binding = 1) uniform sampler2DShadow depth;
            layout(binding = 2, r32ui) uniform uimage2D counts;
            layout(binding = 3) buffer B { uint total; };
            struct S { vec3 p; int n[2]; };
            const int N = 1 + 2;
            float f; int i; uint u; double d; vec3 v; ivec2 iv; mat2x3 m; S s[N]; float16_t h; int64_t l;
            const float w[][3] = {{1, 2, 3}, {4, 5, 6}};
            int pick(float x) { return 0; }
            uint pick(double x) { return 0u; }
            bool pick(vec2 x) { return true; }
            mat2 pow(vec3 x, float y) { return mat2(0); }
            """;

    private static Expression last(Shader shader) {
        List<Evaluate> statements = shader.all(Evaluate.class);
        return statements.get(statements.size() - 1).expression();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            i + u                           | uint
            iv * f                          | vec2
            f + d                           | double
            h * h + f                       | float
            l + i                           | int64_t
            u << l                          | uint
            m * vec2(1)                     | vec3
            v * m                           | vec2
            transpose(m) * m                | mat2
            outerProduct(v, v.xy)           | mat2x3
            m[1].zy                         | vec2
            f.xxx                           | vec3
            s[i].n                          | int[2]
            s                               | S[3]
            w                               | float[2][3]
            float[](1, 2)                   | float[2]
            f < 1 ? i : f                   | float
            (f, v == v)                     | bool
            0xFFu + 010                     | uint
            1e3 + 1.0lf                     | double
            pick(i)                         | int
            pick(d)                         | uint
            pick(iv)                        | bool
            pow(v, 2)                       | mat2
            pow(v, v)                       | vec3
            sqrt(i)                         | float
            max(iv, 1)                      | ivec2
            clamp(iv, 0, f)                 | vec2
            step(0.5, v)                    | vec3
            mix(iv, iv, bvec2(true))        | ivec2
            length(v)                       | float
            lessThan(v, v)                  | bvec3
            floatBitsToUint(v)              | uvec3
            texture(layers, v)              | ivec4
            texture(depth, v)               | float
            textureGather(depth, v.xy, f)   | vec4
            textureSize(layers, 0)          | ivec3
            imageAtomicAdd(counts, iv, 1)   | uint
            atomicAdd(total, 1)             | uint
            subgroupBroadcastFirst(iv)      | ivec2
            gl_FragCoord.xy                 | vec2
            gl_MaxDrawBuffers               | int
            """)
    void typesAsGlslangDoes(String expression, String type) {
        Shader shader = tree(DECLARATIONS + type + " expected; void main() { " + expression + "; }");
        List<Variable> variables = shader.all(Variable.class);

        assertThat(last(shader).type())
                .isEqualTo(variables.get(variables.size() - 1).type());
        // glslang agrees: of these overloads, only the one for the expected type gives a condition.
        String others = Stream.of("int", "uint", "float", "ivec2", "vec2", "uvec3", "vec3", "ivec3", "ivec4")
                .filter(other -> !other.equals(type))
                .map(other -> "void is(" + other + " x) {}")
                .collect(Collectors.joining());
        Glslang.compile(
                DECLARATIONS + others + "bool is(" + type + " x) { return true; } void main() { if (is(" + expression
                        + ")) {} }",
                "frag");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sin(f)                          | NONE       | 0 | 0
            modf(f, f)                      | NONE       | 2 | 0
            umulExtended(u, u, u, u)        | NONE       | 12 | 0
            texture(layers, v)              | CONVERGENT | 0 | 0
            textureLodOffset(layers, v, f, ivec2(1)) | NONE | 0 | 8
            textureGather(layers, v, 1)     | CONVERGENT | 0 | 4
            textureGather(depth, v.xy, f)   | CONVERGENT | 0 | 0
            imageLoad(counts, iv)           | READS      | 0 | 0
            atomicAdd(total, 1)             | WRITES     | 1 | 0
            """)
    void builtinsTellTheirEffects(String call, String effect, int outputs, int constants) {
        BuiltinCall found = (BuiltinCall) last(tree(DECLARATIONS + "void main() { " + call + "; }"));

        assertThat(List.of(
                        found.effect().name(),
                        found.builtin().outputs(),
                        found.builtin().constants()))
                .isEqualTo(List.of(effect, outputs, constants));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            low * 2.0                       | lowp
            low + plain                     | mediump
            sin(low) * high                 | highp
            high > 0.0 ? low : 1.0          | lowp
            lows[int(high)]                 | lowp
            texture(tex, vec2(high))        | lowp
            textureSize(tex, 0)             | highp
            inner                           | highp
            give()                          | mediump
            gl_FragCoord.x                  | highp
            1.0 + 2.0                       |
            low < high                      |
            """)
    void precisionFollowsTheOperands(String expression, String precision) {
        Shader shader = tree("""
                #version 300 es
                precision mediump float;
                uniform sampler2D tex;
                lowp float low, lows[2]; float plain; highp float high;
                float give() { return 0.0; }
                void main() { precision highp float; float inner; %s; }
                """.formatted(expression));

        assertThat(shader.language().precisionOf(last(shader))).isEqualTo(precision);
    }

    @Test
    void aDefaultThatTheDriverChoosesIsNotGuessed() {
        Shader shader = tree("""
                #version 100
                precision lowp float;
                #ifdef GL_FRAGMENT_PRECISION_HIGH
                precision highp float;
                #endif
                float plain; mediump float medium;
                void main() { plain + medium; }
                """);

        assertThat(shader.language().precisionOf(last(shader))).isNull();
        assertThat(shader.language().defaultPrecision(Scalar.F32, last(shader))).isNull();
    }

    @Test
    void aRulesTextIsTypedInPlaceAndItsMistakesAreNamed() {
        Shader shader = tree("#version 450\n#define taken\nvec3 v;");
        Variable hole = shader.all(Variable.class).get(0);
        Scope scope = new Scope() {
            @Override
            public Declaration find(String name) {
                return name.equals("hole") ? hole : null;
            }

            @Override
            public List<Function> overloads(String name) {
                return List.of();
            }
        };

        assertThat(shader.language()
                        .parseExpression("clamp(hole, 0.0, 1.0)", scope)
                        .type())
                .isEqualTo(hole.type());
        assertThatThrownBy(() -> shader.language().parseExpression("clmap(hole)", scope))
                .hasMessage("'clmap' is not a function");
        assertThatThrownBy(() -> shader.language().parseExpression("clamp(hole)", scope))
                .hasMessageContaining("does not take");
        assertThatThrownBy(() -> shader.language().parseStatements("hole = nothing;", scope))
                .hasMessage("'nothing' is not declared");
        assertThat(List.of("taken", "mix", "half", "vec3", "gl_x", "a__b", "1a"))
                .allMatch(shader.language()::reserved);
        assertThat(shader.language().reserved("result")).isFalse();
    }
}
