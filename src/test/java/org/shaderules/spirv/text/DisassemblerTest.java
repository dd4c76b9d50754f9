package org.shaderules.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.shaderules.spirv.text.Texts.assemble;
import static org.shaderules.spirv.text.Texts.bytes;
import static org.shaderules.spirv.text.Texts.disassemble;
import static org.shaderules.spirv.text.Texts.withAuthorsNames;
import static org.shaderules.spirv.text.Texts.words;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.Shader;
import org.shaderules.oracle.SpirvTools;

class DisassemblerTest {
    @ParameterizedTest
    @MethodSource("org.shaderules.oracle.Cases#modules")
    void writesWhatSpirvDisWritesAndReadsItBack(Shader shader) {
        String text = disassemble(words(shader.module()));
        assertThat(text).isEqualTo(SpirvTools.disassemble(shader.module()));
        int[] again = assemble(text).words();
        assertThat(disassemble(again)).isEqualTo(text);
        assertThat(SpirvTools.disassemble(bytes(again))).isEqualTo(text);
    }

    @Test
    void keepsTheAuthorsNames() {
        String text = withAuthorsNames(assemble("OpName %it \"x\" %3 = OpTypeVoid %it = OpTypeBool"));
        assertThat(text).contains("OpName %it \"x\"", "%3 = OpTypeVoid");
        assertThat(withAuthorsNames(assemble(text))).isEqualTo(text);
    }

    @Test
    void namesCollideNeitherWithNumbersNorWithEachOther() {
        String text = disassemble(assemble("""
                OpName %1 "4" OpName %2 "a" OpName %3 "a" OpName %5 "a_0"
                %1 = OpLabel %2 = OpLabel %3 = OpLabel %4 = OpLabel %5 = OpLabel
                """).words());
        assertThat(text).containsSubsequence("%_4 =", "%a =", "%a_0 =", "%4 =", "%a_0_0 =");
    }

    @Test
    void namesThatHoldNumbersSurviveARoundTrip() {
        String text = disassemble(assemble("""
                OpTypeForwardPointer %30 PhysicalStorageBuffer
                %20 = OpTypeRuntimeArray %30
                %10 = OpTypeStruct %20
                %30 = OpTypePointer PhysicalStorageBuffer %10
                """).words());
        assertThat(disassemble(assemble(text).words())).isEqualTo(text).contains("%_struct_10", "%_runtimearr_30");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OpUnknown(65000, 3) 9 4",
                "OpUnknown(253, 2) 9",
                "OpUnknown(1, 3) 0 4",
                "OpUnknown(1, 3) 9 0",
                "OpDecorate %9 !99999 !4",
                "%4 = OpLoad %9 %9 !1073741826 !4",
                "OpSwitch %9 %9 !1 !9"
            })
    void keepsEveryIdsNumberWhereWordsCannotBeExplained(String line) {
        int[] words = assemble("%9 = OpTypeVoid\n" + line).words();
        assertThat(disassemble(words)).contains("%9 = OpTypeVoid", line);
    }

    @Test
    void losesNothingOfADamagedModule() {
        int[] sound = assemble("OpUnknown(65000, 2) 1\n"
                        + Cases.named("return-rich-debug-info.spvasm").text())
                .words();
        Random random = new Random(1);
        for (int at = Header.WORDS; at < sound.length; at += sound[at] >>> 16) {
            for (int offset = 1; offset < sound[at] >>> 16; offset++) {
                int[] damaged = sound.clone();
                // Above every id in use, so that nothing is defined twice.
                damaged[at + offset] = sound[3] + random.nextInt(1 << 20);
                int[] again = Assembler.assemble(Disassembler.disassemble(damaged), Limits.DEFAULT)
                        .words();
                assertThat(Texts.body(again)).isEqualTo(Texts.body(damaged));
            }
        }
    }

    @Test
    void refusesAModuleThatEndsInsideAnInstruction() {
        assertThatThrownBy(() -> disassemble(new int[] {Header.MAGIC, 0x10000, 0, 1, 0, 3 << 16, 1}))
                .isInstanceOf(Fault.class)
                .hasMessage("an instruction states 3 words, with 2 left");
    }
}
