package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpBranch;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.analysis.BlockOrder;

/**
 * What the verbs that simplify control flow share: edits of edges that keep predecessors and phis right, a second look
 * at the blocks they touch, and a valid order of blocks once they have settled.
 */
final class Flow {
    private final Edits edits;
    private final MutableList<Block> touched = FastList.newList(0);
    private final MutableSet<OpFunction> reshaped = UnifiedSet.newSet(0);

    Flow(Edits edits) {
        this.edits = edits;
    }

    void touch(Block block) {
        touched.add(block);
    }

    /** Ends a verb that worked in the function of {@code anyBlock}. */
    void finish(Block anyBlock) {
        reshaped.add(Objects.requireNonNull(anyBlock.function()));
        anyBlock.body().nestingChanged();
        for (int index = touched.size() - 1; index >= 0; index--) {
            Block block = touched.get(index);
            if (block.list() != null) {
                Block before = block.solePredecessor();
                if (before != null) {
                    touched.add(before);
                }
                if (block.terminator() instanceof OpBranch branch) {
                    touched.add(branch.targetLabel());
                }
            }
        }
        for (Block block : touched.distinct()) {
            edits.announcer.changed(block);
            edits.announcer.findings.revisit(block);
        }
        touched.clear();
    }

    /** Forgets an edge. The caller changes the terminator. */
    void disconnect(Block from, Block to) {
        to.predecessors().remove(from);
        for (OpPhi phi : to.phis()) {
            int position = OpPhi.valuePosition(phi.incomingFrom(from));
            int last = phi.wordCount() - 2;
            phi.setWord(position, phi.word(last));
            phi.setWord(position + 1, phi.word(last + 1));
            phi.truncate(last);
            edits.announcer.changed(phi);
        }
        if (to.predecessors().isEmpty()) {
            // What comes from an unreachable block no longer counts as a value of a phi.
            to.successors().flatCollect(Block::phis).each(edits.announcer::changed);
        }
        touch(to);
    }

    /** Notes that an edge to {@code to} now leaves {@code from} instead of {@code old}. */
    void moveEdge(Block old, Block from, Block to) {
        to.predecessors().set(to.predecessors().indexOf(old), from);
        to.phis().each(phi -> edits.set(phi, OpPhi.parentPosition(phi.incomingFrom(old)), from.id()));
    }

    /** Makes a block branch to {@code target}, which is one of its successors, and to no other. */
    void keepOnly(Block block, Block target) {
        Terminator terminator = Objects.requireNonNull(block.terminator());
        terminator.targets().reject(target::equals).each(other -> disconnect(block, other));
        edits.erase(terminator);
        edits.append(block, edits.make(Op.Branch, target.id()));
        touch(block);
        touch(target);
    }

    void eraseMerge(Block header) {
        Merge merge = Objects.requireNonNull(header.merge());
        touch(header);
        touch(merge.mergeBlock());
        if (merge instanceof OpLoopMerge loop) {
            touch(loop.continueTarget());
        }
        edits.erase(merge);
    }

    /** Makes a block that ends in a conditional branch or a switch the header of a selection. */
    void addMerge(Block header, Block after) {
        edits.before(Objects.requireNonNull(header.terminator()), edits.make(Op.SelectionMerge, after.id(), 0));
        touch(header);
    }

    /** Takes out a block that nothing names any more, with its code. */
    void eraseBlock(Block block) {
        block.code().forEach(edits.rewiring::erase);
        edits.erase(block);
    }

    /** Fewer edges mean more dominators, and a block must follow all of its own. */
    void settle() {
        for (OpFunction function : reshaped) {
            if (function.list() != null && !isInOrder(function.body())) {
                Body body = function.body();
                MutableList<Block> ordered = BlockOrder.from(body.entry(), null);
                MutableSet<Block> placed = ordered.toSet();
                ordered.withAll(body.blocks().reject(placed::contains))
                        .each(block ->
                                body.move(block, body.outline(), body.outline().last()));
            }
        }
        reshaped.clear();
    }

    private static boolean isInOrder(Body body) {
        MutableList<Block> blocks = body.blocks();
        MutableSet<Block> earlier = UnifiedSet.newSet(blocks.size());
        for (Block block : blocks) {
            int later = block.predecessors().count(each -> !earlier.contains(each));
            if (later > (block.loopHeader() ? 1 : 0)) {
                return false;
            }
            earlier.add(block);
        }
        return true;
    }
}
