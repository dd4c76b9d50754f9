package org.shaderules.spirv.edit;

import org.shaderules.ir.Fault;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;

/** Checks a whole module as it was read. That costs more than most rewrites, so it only explains one that failed. */
final class Examination {
    private Examination() {}

    /** Throws a {@link Fault} at the first thing that is malformed. */
    static void of(SpirvModule module) {
        for (Section section : Section.values()) {
            module.section(section).forEach(instruction -> requireForm(instruction, section));
        }
        for (OpFunction function : module.functions()) {
            function.body().each(instruction -> requireForm(instruction, Section.FUNCTIONS));
        }
        Verifier.verifyDeclarations(module);
        module.functions().each(Verifier::verify);
    }

    private static void requireForm(Instruction instruction, Section found) {
        if (instruction.module().isCutShort(instruction)) {
            throw new Fault(instruction.origin(), instruction + " lacks an operand");
        }
        Section own = Section.of(instruction.opcode());
        boolean leads = own != Section.CAPABILITIES && own.compareTo(Section.DECLARATIONS) < 0;
        if (leads && own != found) {
            throw new Fault(instruction.origin(), instruction.op() + " stands too late in the module");
        }
    }
}
