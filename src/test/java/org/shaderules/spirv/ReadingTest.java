package org.shaderules.spirv;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.spirv.Modules.INLINE;
import static org.shaderules.spirv.Modules.MERGE_RETURN;
import static org.shaderules.spirv.Modules.applying;
import static org.shaderules.spirv.Modules.branching;
import static org.shaderules.spirv.Modules.bytes;
import static org.shaderules.spirv.Modules.find;
import static org.shaderules.spirv.Modules.words;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.ShaderException;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.SpirvTools;

class ReadingTest {
    private static final int UNKNOWN_OPCODE = 0xFEED;

    private final byte[] module = SpirvTools.assemble(applying(branching("f")));
    private final int[] words = words(module);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6})
    void everyVersionIsKept(int minor) {
        words[SpirvModule.VERSION_WORD] = 1 << 16 | minor << 8;
        byte[] input = bytes(words, LITTLE_ENDIAN);
        assertThat(MERGE_RETURN.rewrite("a.spv", input).output()).isEqualTo(input);
        assertThat(words(INLINE.rewrite("a.spv", input).output())[SpirvModule.VERSION_WORD])
                .isEqualTo(words[SpirvModule.VERSION_WORD]);
    }

    @Test
    void byteOrderIsKept() {
        int[] inlined = words(INLINE.rewrite("a.spv", module).output());
        assertThat(INLINE.rewrite("a.spv", bytes(words, BIG_ENDIAN)).output()).isEqualTo(bytes(inlined, BIG_ENDIAN));
    }

    @Test
    void aFunctionWithAnUnknownOpcodeIsNotCloned() {
        int at = find(words, Op.IAdd);
        words[at] = Words.header(UNKNOWN_OPCODE, Words.count(words[at]));
        Result result = INLINE.rewrite("a.spv", bytes(words, LITTLE_ENDIAN));
        assertThat(words(result.output())).isEqualTo(words);
        assertThat(result.vetoes())
                .map(Refusal::reason)
                .singleElement()
                .asString()
                .contains("newer than our grammar");
    }

    @Test
    void aCallerMayHoldAnUnknownOpcode() {
        int at = find(words, Op.Store);
        words[at] = Words.header(UNKNOWN_OPCODE, Words.count(words[at]));
        int[] output =
                words(INLINE.rewrite("a.spv", bytes(words, LITTLE_ENDIAN)).output());
        assertThat(output)
                .containsSequence(words[at], words[at + 1], words[at + 2])
                .doesNotContain(words[find(words, Op.FunctionCall)]);
    }

    @Test
    void codeAfterABlocksEndIsRefusedEvenBesideAnUnknownOpcode() {
        int at = find(words, Op.Store);
        words[at] = Words.header(Op.Unreachable, Words.count(words[at]));
        assertRefused("outside every block");
    }

    @Test
    void anUnknownOpcodeIsNotErasedForHoldingTheNumberOfADebugSet() {
        int[] debug = words(SpirvTools.assemble("""
                OpCapability Shader
                OpExtension "SPV_KHR_non_semantic_info"
                %set = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
                OpMemoryModel Logical GLSL450
                OpEntryPoint GLCompute %main "main"
                OpExecutionMode %main LocalSize 1 1 1
                %void = OpTypeVoid
                %fn = OpTypeFunction %void
                %none = OpExtInst %void %set DebugInfoNone
                %main = OpFunction %void None %fn
                %entry = OpLabel
                OpMemoryBarrier %set %set
                OpReturn
                OpFunctionEnd
                """));
        int at = find(debug, Op.MemoryBarrier);
        debug[at] = Words.header(UNKNOWN_OPCODE, Words.count(debug[at]));
        Result result = Shaderules.builder().rules("strip-debug").build().rewrite("a.spv", bytes(debug, LITTLE_ENDIAN));
        assertThat(words(result.output())).containsSequence(debug[at], debug[at + 1], debug[at + 2]);
        assertThat(result.outputText()).doesNotContain("DebugInfoNone");
    }

    @Test
    void aValueThatUsesItselfIsBlamedEvenBesideAnUnknownOpcode() {
        words[find(words, Op.IAdd) + 3] = words[find(words, Op.IAdd) + 2];
        assertBlamedBesideAnUnknownOpcode("does not dominate");
    }

    @Test
    void aWrongTypeIsBlamedEvenBesideAnUnknownOpcode() {
        int sum = find(words, Op.IAdd);
        words[sum + 1] = words[find(words, Op.TypeBool) + 1];
        words[sum + 3] = words[find(words, Op.Constant) + 2];
        words[sum + 4] = words[sum + 3];
        assertBlamedBesideAnUnknownOpcode("OpIAdd");
    }

    private void assertBlamedBesideAnUnknownOpcode(String message) {
        words[find(words, Op.Phi)] = Words.header(UNKNOWN_OPCODE, Words.count(words[find(words, Op.Phi)]));
        Shaderules failing = Shaderules.builder()
                .ruleText("failing.drl", "for spirv\nrule \"r\"\nwhen\n OpIAdd()\nthen\n List.of().get(0);\nend\n")
                .build();
        assertThatThrownBy(() -> failing.rewrite("a.spv", bytes(words, LITTLE_ENDIAN)))
                .isInstanceOf(ShaderException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aModuleCutInsideAFunctionIsRefused() {
        int lastFunction = find(words, Op.FunctionParameter);
        for (int length = lastFunction * Integer.BYTES; length < module.length; length++) {
            byte[] cut = Arrays.copyOf(module, length);
            assertThatThrownBy(() -> INLINE.rewrite("a.spv", cut))
                    .isInstanceOf(ShaderException.class)
                    .hasMessageContaining("ends");
        }
    }

    @Test
    void aZeroLengthInstructionIsRefusedWithItsPlace() {
        int at = find(words, Op.IAdd);
        words[at] = Op.IAdd;
        assertRefused("claims 0 words", "word " + at);
    }

    @Test
    void aHugeBoundIsRefused() {
        words[SpirvModule.BOUND_WORD] = (int) 4_000_000_000L;
        assertRefused("--limit id-bound=");
    }

    @Test
    void anIdDefinedTwiceIsRefused() {
        words[find(words, Op.IAdd) + 2] = words[find(words, Op.Phi) + 2];
        assertRefused("defined twice");
    }

    @Test
    void aCallToAValueIsRefused() {
        words[find(words, Op.FunctionCall) + OpFunctionCall.CALLEE] = words[find(words, Op.Constant) + 2];
        assertRefused("needs a function");
    }

    @Test
    void otherBytesAreRefused() {
        words[0] = 0x72657623;
        assertRefused("not SPIR-V");
    }

    private void assertRefused(String... parts) {
        assertThatThrownBy(() -> Shaderules.builder().build().rewrite("a.spv", bytes(words, LITTLE_ENDIAN)))
                .isInstanceOf(ShaderException.class)
                .hasMessageContainingAll(parts);
    }
}
