package org.shaderules.spirv.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpBranch;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpLine;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.OpNoLine;
import org.shaderules.spirv.OpSelectionMerge;
import org.shaderules.spirv.OpSwitch;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.analysis.Shapes;

/** The verbs that take out single edges and blocks. */
final class Branches {
    private final Edits edits;
    private final Flow flow;

    Branches(Edits edits, Flow flow) {
        this.edits = edits;
        this.flow = flow;
    }

    /** See {@link SpirvEditor#branchOnlyTo}. */
    void branchOnlyTo(Terminator terminator, Block target) {
        Block block = Edits.blockOf(terminator);
        Block loop = terminator.closedLoop();
        if (!terminator.targets().contains(target) || (loop != null && loop != target)) {
            throw new Fault(
                    terminator.origin(), "a branch can keep only a target that it has, and must keep a back edge");
        }
        if (terminator instanceof OpSwitch && block.merge() != null) {
            terminator.targets().reject(target::equals).each(other -> flow.disconnect(block, other));
            terminator.truncate(3);
            edits.set(terminator, 2, target.id());
            flow.touch(block);
        } else {
            flow.keepOnly(block, target);
            if (block.merge() instanceof OpSelectionMerge merge) {
                Block after = merge.mergeBlock();
                Block parting = firstConditionalExit(target, after);
                flow.eraseMerge(block);
                if (parting != null) {
                    flow.addMerge(parting, after);
                }
            }
        }
        flow.finish(block);
    }

    /** An arm may leave its {@code if} half way, by a branch that has no merge instruction of its own. */
    private static @Nullable Block firstConditionalExit(Block arm, Block after) {
        if (arm.exit() || after.predecessors().allSatisfy(each -> each.terminator() instanceof OpBranch)) {
            return null;
        }
        Block block = arm;
        for (int steps = arm.body().ownSize(); block != null && steps > 0; steps--, block = block.onward()) {
            if (block.merge() == null
                    && block.onward() != null
                    && block.successors().contains(after)) {
                return block;
            }
        }
        return null;
    }

    /** See {@link SpirvEditor#joinToPredecessor}. The shorter block's code moves, so a long chain costs n log n. */
    void join(Block second) {
        if (!Shapes.endsChain(second)) {
            return;
        }
        Block first = second.predecessors().get(0);
        second.phis().each(phi -> edits.rewiring.replace(phi, phi.valueFrom(first)));
        edits.erase(Objects.requireNonNull(first.terminator()));
        Instruction last = first.code().last();
        while (last instanceof OpLine || last instanceof OpNoLine) {
            last = last.previous();
        }
        if (last instanceof OpLoopMerge loop) {
            edits.moveBefore(loop, Objects.requireNonNull(second.terminator()));
        }
        boolean keepsFirst = first.code().size() >= second.code().size();
        // A merge block or continue target stays after the blocks of its construct.
        Block place = second.exit() && !(last instanceof OpLoopMerge) ? second : first;
        if (place != (keepsFirst ? first : second)) {
            first.body().move(keepsFirst ? first : second, first.body().outline(), place);
        }
        Block kept = keepsFirst ? absorbSecond(first, second) : absorbFirst(first, second);
        if (last instanceof OpLoopMerge) {
            kept.code().forEach(edits.announcer::changed);
        }
        flow.touch(kept);
        flow.finish(kept);
    }

    private Block absorbSecond(Block first, Block second) {
        second.successors()
                .each(next -> next.predecessors().set(next.predecessors().indexOf(second), first));
        second.code().forEach(each -> edits.moveToEnd(each, first));
        return replaceLabel(second, first);
    }

    private Block absorbFirst(Block first, Block second) {
        second.predecessors().clear();
        second.predecessors().addAll(first.predecessors());
        Instruction start = Objects.requireNonNull(second.code().first());
        first.code().forEach(each -> edits.moveBefore(each, start));
        return replaceLabel(first, second);
    }

    private Block replaceLabel(Block gone, Block kept) {
        if (gone.mayBeInContinueConstruct()) {
            kept.markAsInContinueConstruct();
        }
        edits.rewiring.redirect(gone, kept, Integer.MAX_VALUE);
        edits.erase(gone);
        return kept;
    }

    /** See {@link SpirvEditor#bypass}. */
    void bypass(Block empty) {
        if (!Shapes.canBeBypassed(empty)) {
            return;
        }
        Block before = empty.predecessors().get(0);
        Block target = empty.successors().get(0);
        if (before.successors().contains(target)) {
            flow.disconnect(empty, target);
        } else {
            flow.moveEdge(empty, before, target);
        }
        edits.rewiring.redirect(empty, target, Integer.MAX_VALUE);
        flow.eraseBlock(empty);
        flow.touch(before);
        // Since SPIR-V 1.6 the two labels must differ.
        if (before.terminator() instanceof OpBranchConditional branch && branch.trueLabel() == branch.falseLabel()) {
            branchOnlyTo(branch, target);
        } else {
            flow.finish(before);
        }
    }

    /** See {@link SpirvEditor#dropMerge}. */
    void dropMerge(Block header) {
        if (Shapes.headsBreakingIf(header)) {
            flow.eraseMerge(header);
            flow.finish(header);
        }
    }
}
