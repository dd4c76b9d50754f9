package org.shaderules.spirv.edit;

import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Terminator;

/** Edits of the control-flow graph that keep predecessors, nesting and phis right. */
final class Edges {
    private static final int NO_CONTROL = 0;

    private final Edits edits;
    private final Repairs repairs;

    Edges(Edits edits, Repairs repairs) {
        this.edits = edits;
        this.repairs = repairs;
    }

    /** Ends a block that has no terminator. */
    void branch(Block from, Block to) {
        edits.append(from, edits.make(Op.Branch, to.id()));
        to.predecessors().add(from);
    }

    void selectionMerge(Block header, Block merge) {
        edits.append(header, edits.make(Op.SelectionMerge, merge.id(), NO_CONTROL));
    }

    /** Replaces a terminator that has no targets. Phis that get no value for the new edge get an undefined one. */
    void replaceByBranch(Terminator terminator, Block target) {
        Block block = Edits.blockOf(terminator);
        target.predecessors(); // Analyses the function while all its blocks are whole.
        edits.erase(terminator);
        branch(block, target);
        repairs.request(block);
    }

    /**
     * Leads the edges from the chosen predecessors of {@code target} to a new block before it. The caller ends that
     * block with the one edge to {@code target} that its phis now expect.
     */
    Block intercept(Block target, Predicate<Block> chosen, @Nullable Nesting nesting) {
        MutableList<Block> diverted = target.predecessors().select(chosen::test);
        Block block = edits.newBlock(target, nesting);
        target.predecessors().removeIf(chosen);
        block.predecessors().addAll(diverted);
        diverted.each(predecessor -> edits.retarget(predecessor, target, block));
        for (OpPhi phi : target.phis()) {
            if (target.predecessors().isEmpty()) {
                edits.moveToEnd(phi, block);
            } else {
                divide(phi, block, chosen);
            }
        }
        return block;
    }

    private void divide(OpPhi phi, Block block, Predicate<Block> chosen) {
        OpPhi earlier = edits.newPhi(block, phi.word(1));
        edits.copyDecorations(phi, earlier);
        int kept = 0;
        for (int incoming = 0; incoming < phi.incomingCount(); incoming++) {
            int value = phi.word(OpPhi.valuePosition(incoming));
            Block parent = phi.blockAt(OpPhi.parentPosition(incoming));
            if (chosen.test(parent)) {
                edits.addIncoming(earlier, value, parent);
            } else {
                phi.setWord(OpPhi.valuePosition(kept), value);
                phi.setWord(OpPhi.parentPosition(kept++), parent.id());
            }
        }
        phi.truncate(OpPhi.valuePosition(kept));
        edits.addIncoming(phi, earlier.id(), block);
    }

    /** See {@link SpirvEditor#splitLoopHeader}. */
    void splitLoopHeader(Block header) {
        OpLoopMerge loop = (OpLoopMerge) Objects.requireNonNull(header.merge());
        Nesting outer = header.nesting();
        Nesting inner = outer == null ? null : outer.inside(header);
        boolean oneBlock = header.successors().contains(header);
        Block body = edits.newBlock(Objects.requireNonNull(header.next()), inner);
        if (oneBlock) {
            Block backEdge = intercept(header, header::equals, inner == null ? null : inner.asContinueConstruct());
            header.body().move(backEdge, header.body().outline(), body.next());
            branch(backEdge, header);
            edits.set(loop, OpLoopMerge.CONTINUE_TARGET, backEdge.id());
        } else if (inner != null && loop.continueTarget() == header) {
            body.setNesting(inner.asContinueConstruct());
        }
        moveCode(header, body, loop);
        branch(header, body);
    }

    private void moveCode(Block header, Block body, OpLoopMerge loop) {
        OpPhi lastPhi = header.phis().getLast();
        boolean afterPhis = lastPhi == null;
        for (Instruction instruction : header.code()) {
            if (afterPhis && instruction != loop) {
                edits.moveToEnd(instruction, body);
            }
            afterPhis |= instruction == lastPhi;
        }
        for (Block successor : body.successors()) {
            successor.predecessors().set(successor.predecessors().indexOf(header), body);
            successor.phis().each(phi -> renameParent(phi, header, body));
        }
    }

    void renameParent(OpPhi phi, Block old, Block parent) {
        for (int incoming = 0; incoming < phi.incomingCount(); incoming++) {
            if (phi.word(OpPhi.parentPosition(incoming)) == old.id()) {
                edits.set(phi, OpPhi.parentPosition(incoming), parent.id());
            }
        }
    }
}
