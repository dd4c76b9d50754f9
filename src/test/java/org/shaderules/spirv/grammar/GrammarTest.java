package org.shaderules.spirv.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrammarTest {
    @Test
    void describesOpcodes() {
        Opcode load = Grammar.opcode(61);
        assertThat(load).isSameAs(Grammar.opcode("OpLoad"));
        assertThat(load.hasResultType() && load.hasResult()).isTrue();
        assertThat(load.minimumWords()).isEqualTo(4);
        assertThat(load.grammarClass()).isEqualTo("Memory");
        assertThat(Grammar.opcode(9)).isNull();
        assertThat(Grammar.opcode(0xFFFF)).isNull();
        assertThat(Grammar.opcode("OpSDotKHR").name()).isEqualTo("OpSDot");
    }

    @Test
    void knowsWhatAnOpcodeNeeds() {
        assertThat(Grammar.opcode("OpTerminateInvocation").requirements())
                .isEqualTo(new Requirements(
                        0x10600, Requirements.NEVER, List.of("Shader"), List.of("SPV_KHR_terminate_invocation")));
        assertThat(Grammar.kind("Decoration")
                        .enumerant("BufferBlock")
                        .requirements()
                        .lastVersion())
                .isEqualTo(0x10300);
    }

    @Test
    void findsEveryEnumerantByNameAndByValue() {
        Grammar.core().opcodes().stream()
                .flatMap(opcode -> opcode.operands().stream().map(Operand::kind))
                .distinct()
                .forEach(kind -> assertThat(kind.enumerants()).allSatisfy(each -> {
                    assertThat(kind.enumerant(each.number())).isSameAs(each);
                    assertThat(kind.enumerant(each.name())).isSameAs(each);
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "GLSL.std.450, Sqrt",
        "OpenCL.std, sqrt",
        "DebugInfo, DebugScope",
        "OpenCL.DebugInfo.100, DebugScope",
        "NonSemantic.Shader.DebugInfo.100, DebugLine",
        "NonSemantic.Shader.DebugInfo.101, DebugLine",
        "NonSemantic.ClspvReflection.5, Kernel",
        "NonSemantic.VkspReflection.4, Configuration",
        "NonSemantic.DebugPrintf, DebugPrintf",
        "NonSemantic.DebugBreak, DebugBreak",
        "SPV_AMD_gcn_shader, TimeAMD",
        "SPV_AMD_shader_ballot, MbcntAMD",
        "SPV_AMD_shader_trinary_minmax, FMin3AMD",
        "TOSA.001000.1, ARGMAX",
        "SPV_AMD_shader_explicit_vertex_parameter, InterpolateAtVertexAMD",
        "Arm.MotionEngine.100, MIN_SAD"
    })
    void loadsEveryExtendedSet(String importName, String instruction) {
        assertThat(Grammar.extendedSet(importName).opcodes())
                .extracting(Opcode::name)
                .contains(instruction);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "main", "größe €"})
    void stringsSurviveEncoding(String text) {
        int[] words = Strings.encode(text);
        assertThat(Strings.length(words, 0, words.length)).isEqualTo(words.length);
        assertThat(Strings.length(words, 0, words.length - 1)).isEqualTo(-1);
        assertThat(Strings.decode(words, 0, words.length)).isEqualTo(text);
    }
}
