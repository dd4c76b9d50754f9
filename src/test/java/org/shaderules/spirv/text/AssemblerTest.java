package org.shaderules.spirv.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.shaderules.spirv.text.Texts.assemble;
import static org.shaderules.spirv.text.Texts.body;
import static org.shaderules.spirv.text.Texts.words;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;
import org.shaderules.oracle.SpirvTools;

class AssemblerTest {
    private static final String CLEAN = """
            ; Version: 1.5
            %file = OpString "two
            lines"
            OpLine %file 1 2 ; a comment
            """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s = OpString \"quote \\\" slash \\\\ \\n ; größe\"",
                "%t = OpTypeInt 64 1 %c = OpConstant %t -5 %l = OpLabel OpSwitch %c %l -1 %l 0x100000000 %l",
                "%t = OpTypeInt 32 0 %v = OpLoad %t %t MakePointerVisible|Aligned 16 %t",
                "%t = OpTypeInt 32 0 %v = OpSpecConstantOp %t CompositeExtract %t 1 2",
                "%g = OpExtInstImport \"GLSL.std.450\" %v = OpExtInst %g %g FMix %g %g %g",
                "%g = OpExtInstImport \"OpenCL.DebugInfo.100\" %v = OpExtInst %g %g DebugOperation BitPiece 1 2",
                "%g = OpExtInstImport \"NonSemantic.Vendor\" %v = OpExtInst %g %g 7 %g",
                "OpDecorateStringGOOGLE %a HlslSemanticGOOGLE \"x\" %a = OpTypeVoid",
                "OpCapability !9999 %v = OpConstant !1 -2 1.5 \"abc\" %v",
                "!0x00020011 1 OpNop"
            })
    void agreesWithSpirvAs(String text) {
        assertThat(body(assemble(text).words())).isEqualTo(body(words(SpirvTools.assemble(text))));
    }

    @Test
    void keepsNumbersAndFitsNamesBetweenThem() {
        Assembly assembly = assemble("%a = OpTypeVoid %1 = OpTypeBool %12 = OpLabel %b = OpLabel %012 = OpLabel");
        assertThat(List.of(1, 2, 3, 4, 12)).map(assembly.names()::get).containsExactly("1", "a", "b", "012", "12");
        assertThat(assembly.words()[3]).isEqualTo(13);
    }

    @Test
    void honoursTheHeaderComments() {
        String header = "; SPIR-V\n; Version: 1.1\n; Generator: Google spiregg; 3\n; Bound: 40\n; Schema: 0\n";
        assertThat(assemble(header + "OpNop").words()).startsWith(0x07230203, 0x10100, 14 << 16 | 3, 40, 0);
        assertThat(assemble(header + "%70 = OpLabel").words()[3]).isEqualTo(71);
        assertThat(assemble("; Bound: 4000000000\n%7 = OpLabel").words()[3]).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 | OpDecorate %1 BufferBlock
            3 | OpEntryPoint Vertex %1 "main" %2 %2 = OpVariable %3 Input
            4 | OpEntryPoint Vertex %1 "main" %2 %2 = OpVariable %3 Uniform
            4 | %1 = OpCopyLogical %2 %3
            4 | OpDecorate %2 NonWritable %2 = OpVariable %3 Function
            4 | OpCopyMemory %1 %2 None Volatile
            4 | OpExtension "SPV_EXT_mesh_shader"
            4 | %1 = OpTypeStruct %2 = OpSelect %1 %3 %4 %5
            4 | %1 = OpTypeVector %9 2 %8 = OpTypeBool %3 = OpUndef %8 %2 = OpSelect %1 %3 %4 %5
            4 | %1 = OpSpecConstantOp %2 UConvert %3
            5 | OpCapability VulkanMemoryModel
            5 | %4 = OpUndef %2 %1 = OpGroupNonUniformBroadcast %2 %3 %3 %4
            3 | OpCapability VulkanMemoryModel OpExtension "SPV_KHR_vulkan_memory_model"
            6 | OpTerminateInvocation
            3 | OpExtension "SPV_KHR_terminate_invocation" OpTerminateInvocation
            6 | %1 = OpExtInstImport "NonSemantic.DebugPrintf"
            """)
    void choosesAVersionThatHasWhatTheModuleUses(int minor, String text) {
        assertThat(assemble(text).words()[1]).isEqualTo(0x10000 | minor << 8);
    }

    @Test
    void readsFilesAsPeopleSaveThem() {
        int[] expected = assemble(CLEAN).words();
        for (String text : List.of(
                CLEAN.replace("\n", "\r\n"),
                "\uFEFF" + CLEAN,
                CLEAN.replace(' ', '\t').strip())) {
            assertThat(assemble(text).words()).isEqualTo(expected);
        }
        byte[] latin1 = (CLEAN + "; größe").getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Assembler.assemble(latin1, Limits.DEFAULT).words()).isEqualTo(expected);
        assertThatThrownBy(() -> Assembler.assemble(CLEAN.getBytes(StandardCharsets.UTF_16), Limits.DEFAULT))
                .hasMessageContaining("UTF-16");
    }

    @Test
    void knowsTheLineOfEachWord() {
        Assembly assembly = assemble(CLEAN.replace("\n", "\r\n"));
        assertThat(assembly.origin(assembly.words().length - 1))
                .isEqualTo(new Origin("", 4, 1, "OpLine %file 1 2 ; a comment"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            6  # %1 = OpLaod %2 %3                     # unknown opcode 'OpLaod'; did you mean OpLoad
            14 # OpCapability Shadr                    # unknown Capability 'Shadr'; did you mean Shader
            14 # OpCapability 1                        # put a ! before it
            11 # OpStore %1                            # OpStore needs another operand: Object (IdRef)
            10 # OpReturn %1                           # OpReturn takes no more operands
            1  # OpLabel                               # OpLabel needs a result
            6  # %1 = OpReturn                         # OpReturn has no result
            10 # OpBranch 1                            # expected an id
            10 # OpBranch %a.b                         # '%a.b' is no id
            10 # OpBranch %exti %exit = OpLabel        # %exti is never defined; did you mean %exit
            14 # %a = OpLabel %a = OpLabel             # '%a' is already defined, on line 2
            11 # OpName %1 "open                       # no closing quote
            11 # OpName %1 main                        # expected a string
            16 # %1 = OpTypeInt -1 0                   # expected an unsigned 32-bit integer, found '-1'
            20 # %1 = OpConstant %2 1                  # must be an integer or float type
            1  # OpUnknown(9999, 3) 1                  # states 3 words, but has 2
            1  # !1 =                                  # expected an id
            1  # void main() {}                        # expected an instruction, found 'void'
            58 # %1 = OpExtInstImport "GLSL.std.450" %2 = OpExtInst %3 %1 Sqr %4 # did you mean Sqrt
            """)
    void saysWhatIsWrongAndWhere(int column, String line, String message) {
        Fault fault = catchThrowableOfType(Fault.class, () -> assemble("OpNop\n" + line + "\nOpNop\n"));
        assertThat(fault).hasMessageContaining(message);
        assertThat(fault.origin()).isEqualTo(new Origin("", 2, column, line));
    }

    @Test
    void refusesWhatIsTooLarge() {
        byte[] text = "%a = OpLabel %b = OpLabel %c = OpLabel".getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> Assembler.assemble(text, Limits.DEFAULT.with(Limit.INPUT_BYTES, 10)))
                .hasMessageContaining("input-bytes");
        assertThatThrownBy(() -> Assembler.assemble(text, Limits.DEFAULT.with(Limit.ID_BOUND, 3)))
                .hasMessageContaining("id-bound");
        assertThatThrownBy(() -> assemble("%1 = OpTypeStruct" + " %2".repeat(70_000)))
                .hasMessageContaining("SPIR-V allows 65535");
    }
}
