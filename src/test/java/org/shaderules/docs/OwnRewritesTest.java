package org.shaderules.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.shaderules.api.Result;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** Rewrites that are not in the cookbook, and use only the vocabulary page. Each result must be valid. */
class OwnRewritesTest {
    private static final Path FOLDER = Path.of("src/test/resources/rewrites");
    private static final Map<String, Shaderules> ENGINES = new HashMap<>();

    /** A name that ends in .spv stands for that GLSL file, compiled. A text after ! must have gone. */
    @ParameterizedTest(name = "{0} on {1}")
    @CsvSource(delimiter = '|', textBlock = """
            safe-normalize | lit.frag      | d += safeNormalize(uv) * shade(normal);
            safe-normalize | lit.wgsl      | return Out(vec4f(p, 1.0), safeNormalize_1(p));
            safe-normalize | lit.frag.spv  | OpFunctionCall %v3float %safeNormalize
            alpha-test     | lit.frag      | d.x; } if (colour.a < alphaRef) { discard; } }
            alpha-test     | lit.frag.spv  | OpDecorate %alphaRef SpecId 7
            invariant      | mesh.vert     | invariant gl_Position;
            invariant      | lit.wgsl      | -> @builtin(position) @invariant vec4f
            invariant      | mesh.vert.spv | OpMemberDecorate %gl_PerVertex 0 Invariant
            per-sample     | lit.frag      | sample in vec2 uv; layout(location = 2) flat in int id;
            per-sample     | lit.wgsl      | @interpolate(perspective, sample) uv: vec2f
            per-sample     | lit.frag.spv  | OpCapability SampleRateShading
            mip-bias       | lit.frag      | texture(albedo, uv, -0.5)
            mip-bias       | lit.wgsl      | textureSampleBias(albedo, linear, uv, -0.5)
            mip-bias       | lit.frag.spv  | Bias %float_n0_5
            workgroup      | blur.comp     | layout(local_size_x = 16, local_size_y = 16) in;
            workgroup      | lit.wgsl      | @workgroup_size(16, 16)
            workgroup      | blur.comp.spv | LocalSize 16 16 1
            zero-init      | lit.frag      | vec2 d = vec2(0);
            zero-init      | lit.frag.spv  | %sum = OpVariable %_ptr_Function_float Function %float_0
            no-printf      | blur.comp     | !printf
            no-printf      | blur.comp.spv | !NonSemantic
            highp          | es.frag       | !mediump
            highp          | es.frag.spv   | !RelaxedPrecision
            hot-calls      | lit.frag      | d += normalize(uv) * sum; } colour = base * shade(
            hot-calls      | lit.frag.spv  | OpName %sum_0
            bake           | lit.frag      | const vec2 uv = vec2(0.5);
            bake           | lit.frag      | uint i = 0u;
            bake           | lit.frag      | float shade(vec3 n) { return n.x; }
            std430         | blur.comp     | layout(binding = 0, std430) buffer B
            shift-locations | lit.frag     | layout(location = 4) flat in int id;
            shift-locations | lit.wgsl     | @binding(2) var albedo
            shift-locations | lit.frag.spv | OpDecorate %id Location 4
            half-floats    | lit.wgsl      | enable f16; @group(0) @binding(0)
            """)
    void doesItsJob(String set, String name, String text) {
        Shader source = Shader.read(FOLDER.resolve("shaders").resolve(name.replace(".spv", "")));
        Result result = ENGINES.computeIfAbsent(
                        set,
                        first -> Shaderules.builder()
                                .rules(FOLDER.resolve(set + ".drl"))
                                .build())
                .rewrite(name, name.endsWith(".spv") ? source.module() : source.bytes());

        if (text.startsWith("!")) {
            assertThat(result.inputText()).contains(text.substring(1));
            assertThat(result.outputText()).doesNotContain(text.substring(1));
        } else {
            assertThat(result.inputText()).doesNotContain(text);
            assertThat(result.outputText()).containsIgnoringWhitespaces(text);
        }
        new Shader(name, result.output()).validate();
    }
}
