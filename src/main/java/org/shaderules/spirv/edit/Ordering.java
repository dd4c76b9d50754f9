package org.shaderules.spirv.edit;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.InstructionList;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpTypeForwardPointer;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;

/** New declarations join the end of their section. When an older one comes to use them, they must move before it. */
final class Ordering {
    private Ordering() {}

    static void repair(Edits edits) {
        SpirvModule module = edits.module;
        InstructionList declarations = module.section(Section.DECLARATIONS);
        IntHashSet declared = new IntHashSet();
        Instruction user = declarations.first();
        while (user != null) {
            // A forward pointer, and debug information, may name what comes later.
            declared.add(user instanceof OpTypeForwardPointer ? user.word(1) : user.id());
            Instruction late = user instanceof OpExtInst || user.opcode() == Op.ExtInstWithForwardRefsKHR
                    ? null
                    : lateOperand(user, declared);
            if (late == null) {
                user = user.next();
            } else {
                module.moveBefore(late, user);
                user = late;
            }
        }
    }

    private static @Nullable Instruction lateOperand(Instruction user, IntHashSet declared) {
        IntArrayList positions = IntArrayList.newListWith(user.idPositions());
        if (user.type() != null) {
            positions.add(1);
        }
        return positions
                .collect(user::operandAt)
                .detect(operand -> operand.list() == user.list() && !declared.contains(operand.id()));
    }
}
