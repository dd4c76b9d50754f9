package org.shaderules.spirv.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.shaderules.spirv.grammar.OperandDecoder.Outcome;

class OperandDecoderTest {
    private static final int WIDE = 64;
    private static final int GLSL = 1;
    private static final int OPENCL_DEBUG = 2;
    private static final int SHADER_DEBUG = 3;
    private static final int UNKNOWN_SET = 4;

    private final OperandDecoder decoder = new OperandDecoder(new OperandContext() {
        @Override
        public int selectorWords(int selectorId) {
            return selectorId == WIDE ? 2 : 1;
        }

        @Override
        public InstructionSet importedSet(int importId) {
            return Grammar.extendedSet(
                    switch (importId) {
                        case GLSL -> "GLSL.std.450";
                        case OPENCL_DEBUG -> "OpenCL.DebugInfo.100";
                        case SHADER_DEBUG -> "NonSemantic.Shader.DebugInfo.100";
                        default -> "Vendor.Things";
                    });
        }
    });

    @Test
    void leavesOutResultsAndLiterals() {
        assertThat(ids("OpFAdd", 1, 2, 3, 4)).containsExactly(3, 4);
        assertThat(ids("OpVectorShuffle", 1, 2, 3, 4, 0, 1)).containsExactly(3, 4);
        assertThat(ids("OpGroupMemberDecorate", 1, 2, 0, 3, 1)).containsExactly(1, 2, 4);
        assertThat(ids("OpConstant", 1, 2, 3, 4)).isEmpty();
        assertThat(ids("OpEntryPoint", 4, 9, 0x6E69616D, 0, 7)).containsExactly(2, 5);
    }

    @Test
    void readsMaskParametersLowestBitFirst() {
        int alignedAndVisible = 0x2 | 0x10;
        assertThat(ids("OpLoad", 1, 2, 3, alignedAndVisible, 16, 9)).containsExactly(3, 6);
        assertThat(decoder.kind(5).name()).isEqualTo("IdScope");
        assertThat(decoder.operand(2).name()).isEqualTo("Pointer");
    }

    @Test
    void takesCaseWidthFromTheSelector() {
        assertThat(ids("OpSwitch", 1, 2, 10, 3, 11, 4, 12, 5)).containsExactly(1, 2, 4, 6, 8);
        assertThat(ids("OpSwitch", WIDE, 2, 10, 0, 3, 11, 0, 4)).containsExactly(1, 2, 5, 8);
    }

    @Test
    void followsNestedOpcodes() {
        int extract = Grammar.opcode("OpCompositeExtract").number();
        assertThat(ids("OpSpecConstantOp", 1, 2, extract, 3, 0, 1)).containsExactly(4);
        int debugTypePointer = 3;
        assertThat(ids("OpExtInst", 1, 2, OPENCL_DEBUG, debugTypePointer, 9, 7, 0))
                .containsExactly(3, 5);
        assertThat(ids("OpExtInst", 1, 2, SHADER_DEBUG, debugTypePointer, 9, 7, 8))
                .containsExactly(3, 5, 6, 7);
    }

    @Test
    void takesUnknownSetsAndLaterNonSemanticRevisionsAsIds() {
        assertThat(ids("OpExtInst", 1, 2, UNKNOWN_SET, 5, 9, 7)).containsExactly(3, 5, 6);
        assertThat(ids("OpExtInst", 1, 2, SHADER_DEBUG, 9999, 9)).containsExactly(3, 5);
        assertThat(ids("OpExtInst", 1, 2, SHADER_DEBUG, 0, 9)).containsExactly(3, 5);
    }

    @Test
    void refusesToGuess() {
        assertThat(decoder.idOperands(new int[] {2 << 16 | 0xFFF0, 1}, 0, new int[2]))
                .isEqualTo(-1);
        assertThat(ids("OpFAdd", 1, 2, 3, 4, 5)).isNull();
        assertThat(ids("OpFAdd", 1, 2, 3)).isNull();
        assertThat(ids("OpLoad", 1, 2, 3, 1 << 30, 4)).isNull();
        assertThat(ids("OpDecorate", 1, 999_999, 4)).isNull();
        assertThat(ids("OpExtInst", 1, 2, GLSL, 9999, 4)).isNull();
        assertThat(ids("OpDecorate", 1, 999_999)).containsExactly(1);
    }

    @Test
    void shortcutAgreesWithTheDecoderAndStaysInsideTheInstruction() {
        Random random = new Random(1);
        for (Opcode opcode : Grammar.core().opcodes()) {
            for (int length : IntStream.range(0, 70).toArray()) {
                int[] operands =
                        random.ints(length, 0, length % 2 == 0 ? 5 : 70).toArray();
                int[] expected = decoder.decode(instruction(opcode.name(), operands), 0) != Outcome.COMPLETE
                        ? null
                        : IntStream.range(0, decoder.count())
                                .filter(i -> decoder.kind(i).category() == Category.ID)
                                .map(decoder::offset)
                                .toArray();
                assertThat(ids(opcode.name(), operands)).as(opcode.name()).isEqualTo(expected);
            }
        }
    }

    private int[] ids(String name, int... operands) {
        int[] words = instruction(name, operands);
        int[] positions = new int[words.length];
        int found = decoder.idOperands(words, 0, positions);
        return found < 0 ? null : Arrays.copyOf(positions, found);
    }

    private static int[] instruction(String name, int[] operands) {
        int first = (operands.length + 1) << 16 | Grammar.opcode(name).number();
        return IntStream.concat(IntStream.of(first), IntStream.of(operands)).toArray();
    }
}
