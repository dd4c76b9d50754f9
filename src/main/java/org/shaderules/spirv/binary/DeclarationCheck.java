package org.shaderules.spirv.binary;

import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.SpirvModule;

/** Holds types and constants to being made of earlier ones, so that every walk through them ends. */
final class DeclarationCheck {
    private final SpirvModule module;
    private final IntHashSet forwardPointers = new IntHashSet(0);

    DeclarationCheck(SpirvModule module) {
        this.module = module;
    }

    /** Call it before the module takes the instruction, which therefore cannot be its own operand. */
    void admit(Instruction declaration) {
        int opcode = declaration.opcode();
        if (opcode == Op.TypeForwardPointer) {
            forwardPointers.add(declaration.word(1));
        } else if (opcode >= Op.TypeVector && opcode <= Op.SpecConstantOp && opcode != Op.Constant) {
            if (opcode != Op.TypePointer && forwardPointers.contains(declaration.id())) {
                throw new Fault(declaration.origin(), declaration + " is no pointer, but OpTypeForwardPointer says so");
            }
            requireEarlierOperands(declaration);
        }
    }

    private void requireEarlierOperands(Instruction declaration) {
        int count = declaration.findIdOperands();
        if (count < 0 && declaration.opcode() >= Op.TypeArray && declaration.opcode() <= Op.TypeStruct) {
            throw new Fault(declaration.origin(), declaration + " has too many operands");
        }
        for (int index = 0; index < count; index++) {
            int id = declaration.word(module.idPositions()[index]);
            if (module.knownDefinition(id) == null && !forwardPointers.contains(id)) {
                throw new Fault(
                        declaration.origin(),
                        declaration + " uses %" + Integer.toUnsignedString(id) + ", which is not declared before it");
            }
        }
    }
}
