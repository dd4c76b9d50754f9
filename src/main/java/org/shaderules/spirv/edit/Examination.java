package org.shaderules.spirv.edit;

import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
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
        module.functions()
                .reject(OpFunction::understood)
                .each(function -> function.body().blocks().each(Examination::verifyWhatIsKnown));
    }

    /** An unknown opcode may hide values and edges, but neither the types of the rest nor their order in a block. */
    private static void verifyWhatIsKnown(Block block) {
        MutableSet<Instruction> earlier = UnifiedSet.newSet();
        for (Instruction user : block.code()) {
            boolean allKnown = user.findIdOperands() >= 0;
            for (int position : user.idPositions()) {
                Instruction value = user.module().knownDefinition(user.word(position));
                if (value == null) {
                    allKnown = false;
                } else if (!(user instanceof OpPhi) && value.block() == block && !earlier.contains(value)) {
                    throw Verifier.undominated(user, value);
                }
            }
            if (allKnown) {
                TypeCheck.verify(user);
            }
            earlier.add(user);
        }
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
