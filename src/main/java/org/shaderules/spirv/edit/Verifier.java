package org.shaderules.spirv.edit;

import java.util.List;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Abort;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpSampledImage;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;

/** Checks a function that rules have edited: its blocks are whole, its phis and types fit, and each use has its definition. */
final class Verifier {
    private final OpFunction function;
    private final Dominators dominators;
    private final MutableSet<Instruction> earlier = UnifiedSet.newSet();
    private boolean inCode;

    private Verifier(OpFunction function) {
        this.function = function;
        this.dominators = new Dominators(function.body());
    }

    static void verify(OpFunction function) {
        if (function.hasBody() && function.understood()) {
            function.body().controlFlowChanged();
            function.body().blocks().each(new Verifier(function)::verifyBlock);
        }
    }

    /** Checks that nothing outside the edited functions names what has been erased, or no longer fits it. */
    static void verifyDeclarations(SpirvModule module) {
        if (!module.functions().allSatisfy(OpFunction::understood)) {
            return;
        }
        for (Section section : List.of(Section.ENTRY_POINTS, Section.EXECUTION_MODES, Section.DECLARATIONS)) {
            for (Instruction user : module.section(section)) {
                for (int position : user.idPositions()) {
                    Instruction value = user.operandAt(position);
                    if (value.function() != null && !(user instanceof OpExtInst)) {
                        throw new Fault(
                                user.origin(), user + " stands outside functions, and uses " + value + " of one");
                    }
                }
                TypeCheck.verify(user);
            }
        }
        if (module.section(Section.MEMORY_MODEL).first() == null) {
            throw new Fault(Origin.UNKNOWN, "the module has no OpMemoryModel");
        }
        for (OpFunction function : module.functions()) {
            function.body().objects().selectInstancesOf(OpFunctionCall.class).each(OpFunctionCall::callee);
        }
    }

    private void verifyPlace(Instruction instruction, Block block) {
        String wrong = null;
        if (instruction instanceof Terminator && instruction != block.terminator()) {
            wrong = "in the middle of a block";
        } else if (instruction instanceof Merge && instruction != block.merge()) {
            wrong = "apart from its block's branch";
        } else if (instruction instanceof OpPhi && inCode) {
            wrong = "after other code of its block";
        } else if (instruction instanceof OpVariable
                && (inCode || block != function.body().entry())) {
            wrong = "after other code of its function";
        }
        if ((instruction instanceof Return || instruction instanceof Abort)
                && dominators.reaches(block)
                && ((Terminator) instruction).inContinueConstruct()) {
            wrong = "in a continue construct, which must lead back to its loop's header";
        }
        if (wrong != null) {
            throw new Fault(instruction.origin(), instruction + " cannot stand " + wrong);
        }
        inCode |= !(instruction instanceof OpPhi || Functions.isPreamble(instruction));
    }

    private void verifyBlock(Block block) {
        inCode = false;
        if (block.terminator() == null) {
            throw new Fault(block.origin(), "the block %" + block.id() + " has no branch or return");
        }
        for (Instruction user : block.code()) {
            if (user instanceof OpPhi phi) {
                verifyPhi(phi, block);
            } else {
                for (int position : user.idPositions()) {
                    verifyUse(user, user.operandAt(position), block);
                }
            }
            verifyPlace(user, block);
            TypeCheck.verify(user);
            earlier.add(user);
        }
    }

    private void verifyPhi(OpPhi phi, Block block) {
        MutableSet<Block> parents = UnifiedSet.newSet();
        for (int incoming = 0; incoming < phi.incomingCount(); incoming++) {
            Block parent = phi.blockAt(OpPhi.parentPosition(incoming));
            parents.add(parent);
            verifyUse(phi, phi.operandAt(OpPhi.valuePosition(incoming)), parent);
        }
        if (phi.incomingCount() != parents.size()
                || !parents.equals(block.predecessors().toSet())) {
            throw new Fault(phi.origin(), phi + " does not have one value for each predecessor of its block");
        }
    }

    private void verifyUse(Instruction user, Instruction value, Block block) {
        if (value.function() != null && value.function() != function) {
            throw new Fault(user.origin(), user + " uses " + value + " of another function");
        }
        Block home = value.block();
        if (value instanceof OpSampledImage && home != block && !(user instanceof OpExtInst)) {
            throw new Fault(user.origin(), user + " uses " + value + " of another block");
        }
        boolean inOrder = user instanceof OpPhi || earlier.contains(value);
        if (home != null && (!inOrder || (dominators.reaches(block) && !dominators.dominates(home, block)))) {
            throw undominated(user, value);
        }
    }

    static Fault undominated(Instruction user, Instruction value) {
        return new Fault(user.origin(), user + " uses " + value + ", which does not dominate it");
    }
}
