package org.shaderules.spirv.edit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.shaderules.ir.Limits;
import org.shaderules.oracle.Cases;
import org.shaderules.spirv.Places;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.binary.SpirvReader;

public class VerifierTest {
    public static void verifyAll(byte[] bytes) {
        SpirvModule module = SpirvReader.read(SpirvReader.words(bytes), Places.BINARY, Limits.DEFAULT);
        module.functions().each(Verifier::verify);
        Verifier.verifyDeclarations(module);
    }

    @Test
    void validModulesRaiseNoAlarm() {
        assertThat(Cases.modules()).isNotEmpty().allSatisfy(module -> verifyAll(module.bytes()));
    }
}
