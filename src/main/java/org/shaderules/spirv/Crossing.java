package org.shaderules.spirv;

import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;

/** How a value can get to a use that its definition no longer dominates. */
public enum Crossing {
    BY_PHI,
    /** Its instruction has no effect and reads nothing that changes, so it can run again beside the use. */
    BY_REMAKING,
    IMPOSSIBLE;

    public static Crossing of(Instruction value) {
        Type type = value.type();
        if (type == null) {
            return IMPOSSIBLE;
        }
        if (type.logicalPointer()) {
            // Any other instruction gives a variable pointer, and the capability for that lets a phi carry it.
            return derivesFromOperands(value) ? BY_REMAKING : BY_PHI;
        }
        if (type.opaque() || type.storageOnly()) {
            return derivesFromOperands(value) || loadsAHandle(value) ? BY_REMAKING : IMPOSSIBLE;
        }
        return BY_PHI;
    }

    /** Whether drivers want every use of the value in the block that makes it. */
    public static boolean boundToItsBlock(Instruction value) {
        return value instanceof OpSampledImage
                || value instanceof OpImage
                || (value instanceof OpCopyObject && value.type() instanceof OpTypeSampledImage);
    }

    private static boolean derivesFromOperands(Instruction value) {
        return switch (value.opcode()) {
            case Op.AccessChain,
                    Op.InBoundsAccessChain,
                    Op.PtrAccessChain,
                    Op.UntypedAccessChainKHR,
                    Op.UntypedInBoundsAccessChainKHR,
                    Op.UntypedPtrAccessChainKHR,
                    Op.ImageTexelPointer,
                    Op.CopyObject,
                    Op.CompositeExtract,
                    Op.SampledImage,
                    Op.Image,
                    Op.ConvertUToAccelerationStructureKHR,
                    Op.FConvert,
                    Op.SConvert,
                    Op.UConvert,
                    Op.Undef -> true;
            default -> false;
        };
    }

    private static boolean loadsAHandle(Instruction value) {
        return value instanceof OpLoad load
                && load.pointer().type() instanceof OpTypePointer pointer
                && pointer.storageClass().equals("UniformConstant");
    }

    /** Remaking a value uses its operands again, so those count as leaving their block when it does. */
    static boolean anyPinned(Body body) {
        MutableList<Instruction> leaving = FastList.newList();
        for (Block block : body.blocks()) {
            for (Instruction user : block.code()) {
                collectOperands(user, block, leaving);
            }
        }
        MutableSet<Instruction> met = UnifiedSet.newSet();
        Block entry = body.entry();
        for (int index = 0; index < leaving.size(); index++) {
            Instruction value = leaving.get(index);
            if (value.block() != entry && met.add(value)) {
                Crossing crossing = of(value);
                if (crossing == IMPOSSIBLE) {
                    return true;
                } else if (crossing == BY_REMAKING) {
                    collectOperands(value, null, leaving);
                }
            }
        }
        return false;
    }

    private static void collectOperands(Instruction user, @Nullable Block unlessIn, MutableList<Instruction> operands) {
        SpirvModule module = user.module();
        int count = user.findIdOperands();
        for (int index = 0; index < count; index++) {
            Instruction operand = module.knownDefinition(user.word(module.idPositions()[index]));
            if (operand != null
                    && operand.function == user.function
                    && operand.block() != null
                    && operand.block() != unlessIn) {
                operands.add(operand);
            }
        }
    }
}
