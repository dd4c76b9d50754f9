package org.shaderules.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every other test trusts the oracles, so each must be seen to accept, to reject and to compute. */
class OraclesTest {
    private static final String GLSL = """
            #version 450
            layout(local_size_x = 2) in;
            layout(std430, binding = 0) buffer Data { int v[]; } data;
            int twice(int x) { return x * 2; }
            void main() { data.v[gl_LocalInvocationIndex] = twice(data.v[gl_LocalInvocationIndex]); }
            """;
    private static final String WGSL = """
            @group(0) @binding(0) var<storage, read_write> v: array<i32, 1024>;
            @compute @workgroup_size(2)
            fn main(@builtin(local_invocation_index) i: u32) { v[i] = v[i] * 2; }
            """;

    @Test
    void glslRuns() {
        assertThat(Vulkan.run(Glslang.compile(GLSL, "comp"))).hasSize(1024).startsWith(22, 96, 85);
    }

    @Test
    void wgslRuns() {
        assertThat(Tint.run(WGSL)).hasSize(1024).startsWith(22, 96, 85);
    }

    @Test
    void aDifferentResultIsNoticed() {
        assumeTrue(Vulkan.available());
        Shader shader = new Shader("twice.comp", GLSL);
        shader.assertPreservedBy(GLSL.replace("x * 2", "x + x"));
        assertThatThrownBy(() -> shader.assertPreservedBy(GLSL.replace("x * 2", "x * 3")))
                .hasMessageContaining("what twice.comp computes");
    }

    @Test
    void glslangRejects() {
        assertThatThrownBy(() -> Glslang.parse(GLSL.replace("x * 2", "y"), "comp"))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining("'y' : undeclared identifier");
    }

    @Test
    void looseUniformsAreOnlyForOpenGl() {
        String source = "#version 330\nuniform vec4 tint; out vec4 colour; void main() { colour = tint; }";
        Glslang.validateForOpenGl(source, "frag");
        assertThatThrownBy(() -> Glslang.compile(source, "frag")).isInstanceOf(Rejection.class);
    }

    @Test
    void tintRejects() {
        assumeTrue(Tint.available());
        String broken = WGSL.replace("* 2", "* y");
        assertThatThrownBy(() -> Tint.validate(broken)).hasMessageContaining("unresolved value 'y'");
        assertThatThrownBy(() -> Tint.parser(List.of(WGSL, broken))).hasMessageContaining("unresolved value 'y'");
    }

    @Test
    void theValidatorRejects() {
        byte[] module = Glslang.compile(GLSL, "comp");
        assertThatThrownBy(() -> SpirvTools.validate(Arrays.copyOf(module, module.length - 4)))
                .hasMessageContaining("OpFunctionEnd");
    }

    @Test
    void debugInformationHasScopesAndVariables() {
        byte[] module = Glslang.compileWithDebugInfo(GLSL, "comp");
        SpirvTools.validate(module);
        assertThat(SpirvTools.disassemble(module)).contains("DebugScope", "DebugDeclare", "DebugLine");
    }

    @Test
    void theOptimiserInlines() {
        byte[] module = SpirvTools.assemble(SpirvTools.disassemble(Glslang.compile(GLSL, "comp")));
        assertThat(SpirvTools.disassemble(module)).contains("OpFunctionCall");
        assertThat(SpirvTools.disassemble(SpirvTools.optimize(module, SpirvTools.INLINE)))
                .doesNotContain("OpFunctionCall");
    }

    @Test
    void theCasesAreValid() {
        assertThat(Cases.modules()).isNotEmpty().allSatisfy(Shader::validate);
        Cases.all().stream().filter(Shader::isWgsl).forEach(Shader::validate);
    }
}
