package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpTypeVector;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.analysis.Breaks;
import org.shaderules.spirv.analysis.Loop;
import org.shaderules.spirv.analysis.Shapes;

/** The verbs that do away with a whole selection or loop. */
final class Constructs {
    private final Edits edits;
    private final Edges edges;
    private final Flow flow;

    Constructs(Edits edits, Edges edges, Flow flow) {
        this.edits = edits;
        this.edges = edges;
        this.flow = flow;
    }

    /** See {@link SpirvEditor#flatten}. */
    void flatten(Block header) {
        if (Shapes.diamond(header) == null) {
            return;
        }
        OpBranchConditional branch = (OpBranchConditional) Objects.requireNonNull(header.terminator());
        Merge merge = Objects.requireNonNull(header.merge());
        Block after = merge.mergeBlock();
        ListIterable<Block> arms = branch.targets().reject(after::equals);
        for (Instruction each : arms.flatCollect(Block::code)) {
            if (!(each instanceof Terminator)) {
                edits.moveBefore(each, merge);
            }
        }
        Block whenTrue = branch.trueLabel() == after ? header : branch.trueLabel();
        Block whenFalse = branch.falseLabel() == after ? header : branch.falseLabel();
        for (OpPhi phi : after.phis()) {
            Instruction select = edits.makeValue(
                    Op.Select,
                    phi.word(1),
                    conditionFor(phi, branch.condition(), merge),
                    phi.valueFrom(whenTrue).id(),
                    phi.valueFrom(whenFalse).id());
            edits.before(merge, select);
            edits.copyDecoration("RelaxedPrecision", phi, select);
            edits.rewiring.replace(phi, select);
        }
        flow.eraseMerge(header);
        edits.erase(branch);
        arms.each(flow::eraseBlock);
        after.predecessors().clear();
        edges.branch(header, after);
        flow.finish(header);
    }

    /** Before SPIR-V 1.4, a select of vectors needs a vector of conditions. */
    private int conditionFor(OpPhi phi, Instruction condition, Instruction follower) {
        if (!(phi.type() instanceof OpTypeVector vector) || edits.module.selectsComposites()) {
            return condition.id();
        }
        int[] copies = new int[vector.size()];
        Arrays.fill(copies, condition.id());
        int type = edits.declarations.find(Op.TypeVector, condition.word(1), copies.length);
        Instruction conditions = edits.makeValue(Op.CompositeConstruct, type, copies);
        edits.before(follower, conditions);
        return conditions.id();
    }

    /** See {@link SpirvEditor#dissolveSwitch}. */
    void dissolveSwitch(Block header) {
        Breaks breaks = Breaks.of(header);
        if (breaks == null) {
            return;
        }
        Breaks.Way root = breaks.root();
        if (root != null) {
            gather(root, Objects.requireNonNull(header.merge()).mergeBlock());
        }
        flow.eraseMerge(header);
        flow.keepOnly(header, header.successors().get(0));
        flow.finish(header);
    }

    /** Makes the ways that part at a block meet again before {@code after}, and gives the block that then leads there. */
    private Block gather(Breaks.Way way, Block after) {
        Block header = way.block();
        if (way.arms().isEmpty()) {
            return header;
        }
        List<Block> ends = way.arms().stream().map(arm -> gather(arm, after)).toList();
        Block meeting = edges.intercept(after, ends::contains, null);
        if (header.mayBeInContinueConstruct()) {
            meeting.markAsInContinueConstruct();
        }
        edges.branch(meeting, after);
        Merge merge = header.merge();
        if (merge == null) {
            flow.addMerge(header, meeting);
        } else {
            flow.touch(merge.mergeBlock());
            edits.set(merge, Merge.MERGE_BLOCK, meeting.id());
        }
        flow.touch(header);
        flow.touch(meeting);
        return meeting;
    }

    /** See {@link SpirvEditor#turnIntoSwitch}. */
    void turnIntoSwitch(Block header) {
        Loop loop = Loop.of(header);
        if (loop == null || !loop.makesSingleTrip()) {
            return;
        }
        Block after = loop.merge().mergeBlock();
        if (loop.latch().successors().contains(after)) {
            flow.keepOnly(loop.latch(), after);
        } else {
            flow.disconnect(loop.latch(), header);
            edits.erase(Objects.requireNonNull(loop.latch().terminator()));
            edits.append(loop.latch(), edits.make(Op.Unreachable));
        }
        flow.eraseMerge(header);
        Block body = edits.newBlock(Objects.requireNonNull(header.next()), null);
        header.successors().each(next -> flow.moveEdge(header, body, next));
        edits.moveToEnd(Objects.requireNonNull(header.terminator()), body);
        soleCase(header, body, after);
        flow.finish(header);
    }

    /** Makes the body of a counted loop the one case of a switch if it has a continue, so that it can be copied. */
    void turnContinuesIntoBreaks(Block header) {
        Loop loop = Loop.of(header);
        ListIterable<Block> first = loop == null ? null : loop.beforeContinues();
        if (loop == null || first == null || loop.count() == null) {
            return;
        }
        Block body = Objects.requireNonNull(Loop.nextInBody(first.getLast()));
        Block target = loop.merge().continueTarget();
        Block start = edges.intercept(body, first.getLast()::equals, null);
        Block end = edges.intercept(target, any -> true, null);
        if (header.mayBeInContinueConstruct()) {
            List.of(start, end).forEach(Block::markAsInContinueConstruct);
        }
        edges.branch(end, target);
        soleCase(start, body, end);
        flow.touch(end);
        flow.finish(header);
    }

    private void soleCase(Block header, Block body, Block after) {
        edges.selectionMerge(header, after);
        edits.append(header, edits.make(Op.Switch, edits.declarations.uint(0), body.id()));
        body.predecessors().add(header);
        flow.touch(body);
    }

    /** See {@link SpirvEditor#skipLoop}. */
    void skipLoop(Block header) {
        Loop loop = Loop.of(header);
        if (loop == null || !loop.isIdle()) {
            return;
        }
        Block after = loop.merge().mergeBlock();
        header.successors().each(next -> flow.disconnect(header, next));
        flow.eraseMerge(header);
        edits.erase(Objects.requireNonNull(header.terminator()));
        edges.branch(header, after);
        // Only the header of a loop may have a back edge, so what is left of this one cannot wait for a rule.
        loop.blocks().select(Block::unreachable).each(dead -> DeadBlocks.erase(edits, flow, dead));
        flow.finish(header);
    }
}
