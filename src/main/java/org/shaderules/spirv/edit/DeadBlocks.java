package org.shaderules.spirv.edit;

import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.analysis.Shapes;

/** Takes out an unreachable block and all that only it leads to. See {@link SpirvEditor#eraseDead}. */
final class DeadBlocks {
    private final Edits edits;
    private final Flow flow;
    private final MutableList<Block> dead = FastList.newList();
    private final MutableList<Block> suspects = FastList.newList();

    private DeadBlocks(Edits edits, Flow flow) {
        this.edits = edits;
        this.flow = flow;
    }

    static void erase(Edits edits, Flow flow, Block start) {
        DeadBlocks blocks = new DeadBlocks(edits, flow);
        blocks.suspects.add(start);
        blocks.cutOff();
        blocks.empty();
        blocks.dead.each(blocks::eraseOrStub);
        flow.finish(start);
    }

    private void cutOff() {
        while (suspects.notEmpty()) {
            Block block = suspects.remove(suspects.size() - 1);
            Terminator terminator = block.terminator();
            if (terminator != null && block.unreachable() && Shapes.isRemovable(block)) {
                dead.add(block);
                Merge merge = block.merge();
                if (merge != null) {
                    suspects.add(merge.mergeBlock());
                    if (merge instanceof OpLoopMerge loop) {
                        suspects.add(loop.continueTarget());
                    }
                    flow.eraseMerge(block);
                }
                for (Block target : terminator.targets()) {
                    flow.disconnect(block, target);
                    suspects.add(target);
                }
                edits.erase(terminator);
            }
        }
    }

    /** Other unreachable code, which comes to its own end later, may still use a value of these blocks. */
    private void empty() {
        MutableList<Instruction> code = dead.flatCollect(Block::code);
        code.select(Instruction::debug).each(edits::erase);
        code.removeIf(Instruction::debug);
        code.reverseForEach(edits.rewiring::erase);
        for (Instruction gone : code) {
            Type type = gone.id() == 0 || gone.unused() ? null : gone.type();
            if (type != null) {
                edits.rewiring.redirect(gone, edits.undefined(type), Integer.MAX_VALUE);
            }
        }
    }

    private void eraseOrStub(Block block) {
        Block loop = block.continueOf();
        if (loop != null) {
            edits.append(block, edits.make(Op.Branch, loop.id()));
            loop.predecessors().add(block);
            loop.phis().each(phi -> edits.addIncoming(phi, edits.declarations.undefined(phi.word(1)), block));
        } else if (block.mergeOf() != null) {
            edits.append(block, edits.make(Op.Unreachable));
        } else {
            edits.erase(block);
        }
    }
}
