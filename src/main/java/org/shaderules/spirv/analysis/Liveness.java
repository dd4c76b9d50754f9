package org.shaderules.spirv.analysis;

import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.facts.DeadCycle;
import org.shaderules.spirv.facts.Finding;

/** Finds {@link DeadCycle}s, by marking all that the instructions with effects depend on. */
public final class Liveness {
    private final SpirvModule module;
    private final IdTable live = new IdTable();
    private final MutableList<Instruction> pending = FastList.newList();

    public Liveness(SpirvModule module) {
        this.module = module;
    }

    public void run(OpFunction function, Consumer<Finding> found) {
        ListIterable<OpPhi> suspects =
                function.body().blocks().select(Block::loopHeader).flatCollect(Block::phis);
        if (suspects.isEmpty()) {
            return;
        }
        live.clear();
        function.body().each(instruction -> {
            if (!(instruction instanceof Block) && instruction.hasEffects() && !instruction.debug()) {
                markFrom(instruction);
            }
        });
        suspects.select(phi -> live.get(phi.id()) == 0).each(phi -> found.accept(new DeadCycle(phi)));
    }

    private void markFrom(Instruction root) {
        Uses uses = module.uses();
        pending.add(root);
        while (pending.notEmpty()) {
            Instruction user = pending.remove(pending.size() - 1);
            for (int index = uses.operandCount(user) - 1; index >= 0; index--) {
                int id = user.word(uses.positionOf(user, index));
                Instruction operand = live.get(id) == 0 ? module.knownDefinition(id) : null;
                if (operand != null && operand.function() != null) {
                    live.put(id, 1);
                    pending.add(operand);
                }
            }
        }
    }
}
