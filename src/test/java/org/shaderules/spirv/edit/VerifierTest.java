package org.shaderules.spirv.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Cases;
import org.shaderules.oracle.SpirvTools;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Places;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.binary.SpirvReader;

public class VerifierTest {
    public static void verifyAll(byte[] bytes) {
        SpirvModule module = SpirvReader.read(SpirvReader.words(bytes), Places.BINARY, Limits.DEFAULT);
        module.functions().each(Verifier::verify);
        Verifier.verifyDeclarations(module);
    }

    @Test
    void aStructMayBeLongerThanAnyInstructionBeforeIt() {
        SpirvModule module = SpirvReader.read(
                SpirvReader.words(SpirvTools.assemble(
                        "OpCapability Shader\nOpMemoryModel Logical GLSL450\n%f = OpTypeFloat 32\n%s = OpTypeStruct"
                                + " %f".repeat(200))),
                Places.BINARY,
                Limits.DEFAULT);
        Instruction struct =
                Objects.requireNonNull(module.section(Section.DECLARATIONS).last());
        assertThat(struct.idPositions()).hasSize(200).startsWith(2).endsWith(201);
    }

    @Test
    void validModulesRaiseNoAlarm() {
        assertThat(Cases.modules()).isNotEmpty().allSatisfy(module -> verifyAll(module.bytes()));
    }
}
