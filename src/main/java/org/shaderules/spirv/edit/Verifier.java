package org.shaderules.spirv.edit;

import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;

/** Checks a function that rules have edited: its blocks are whole, its phis fit, and each use has its definition. */
final class Verifier {
    private final OpFunction function;
    private final Dominators dominators;
    private final MutableSet<Instruction> earlier = UnifiedSet.newSet();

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

    private void verifyBlock(Block block) {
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
        boolean inOrder = user instanceof OpPhi || earlier.contains(value);
        if (home != null && (!inOrder || (dominators.reaches(block) && !dominators.dominates(home, block)))) {
            throw new Fault(user.origin(), user + " uses " + value + ", which does not dominate it");
        }
    }
}
