package org.shaderules.spirv.analysis;

import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.impl.utility.Iterate;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.DebugInfo;
import org.shaderules.spirv.Effect;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpBranch;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpFunctionCall;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpSelectionMerge;
import org.shaderules.spirv.OpSwitch;
import org.shaderules.spirv.OpTypeArray;
import org.shaderules.spirv.OpUnreachable;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.facts.BreakingIf;
import org.shaderules.spirv.facts.Chain;
import org.shaderules.spirv.facts.DeadBlock;
import org.shaderules.spirv.facts.Diamond;
import org.shaderules.spirv.facts.EmptyBlock;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.SoleCase;

/** Recognises the shapes of structured control flow that a block and its neighbours alone show. */
public final class Shapes {
    private static final int SELECTION_CONTROL = 2;
    private static final int FLATTEN = 1;
    private static final int DONT_FLATTEN = 2;

    private Shapes() {}

    public static void at(Block block, Consumer<Finding> found) {
        if (block.unreachable()) {
            if (isRemovable(block)) {
                found.accept(new DeadBlock(block));
            }
            return;
        }
        if (endsChain(block)) {
            found.accept(new Chain(block.predecessors().get(0), block));
        }
        if (canBeBypassed(block)) {
            found.accept(new EmptyBlock(block));
        }
        if (headsBreakingIf(block)) {
            found.accept(new BreakingIf(block));
        }
        if (headsEmptySwitch(block)) {
            found.accept(new SoleCase(block, 0));
        }
        Diamond diamond = diamond(block);
        if (diamond != null) {
            found.accept(diamond);
        }
    }

    /** Whether it is of a kind that {@link #at} finds. */
    public static boolean isLocal(Finding finding) {
        return finding instanceof DeadBlock
                || finding instanceof Chain
                || finding instanceof EmptyBlock
                || finding instanceof BreakingIf
                || finding instanceof Diamond
                || (finding instanceof SoleCase sole && headsEmptySwitch(sole.header()));
    }

    /**
     * Whether anything of an unreachable block can go. A construct needs its merge block and its continue target, if only
     * as stubs. In a continue construct it needs the code after a merge too, which leads to the back edge.
     */
    public static boolean isRemovable(Block dead) {
        Instruction first = dead.code().first();
        Block loop = dead.continueOf();
        if (loop != null && loop != dead) {
            return !(first instanceof OpBranch branch && branch.targetLabel() == loop);
        }
        return dead.mergeOf() == null || !(first instanceof OpUnreachable || dead.mayBeInContinueConstruct());
    }

    public static boolean endsChain(Block second) {
        Block first = second.solePredecessor();
        if (first == null || !(first.terminator() instanceof OpBranch) || second.loopHeader() || first.unreachable()) {
            return false;
        }
        if (first.loopHeader()) {
            boolean branches =
                    second.terminator() instanceof OpBranch || second.terminator() instanceof OpBranchConditional;
            boolean inBody = !second.exit()
                    || (second.continueOf() == first && second.successors().contains(first));
            return branches && inBody && second.merge() == null && !awaitsPastedCode(second);
        }
        if (!second.exit()) {
            return true;
        }
        // The first block would become the merge block or continue target, and so leave the construct that it is in.
        Block before = first.solePredecessor();
        if (first.exit() || before == null || (before.terminator() instanceof OpSwitch && second.mergeOf() != before)) {
            return false;
        }
        for (Instruction each : first.code()) {
            boolean pinned = second.mergeOf() == null ? each instanceof OpFunctionCall : each.convergent();
            if (pinned && !each.debug() && !(each instanceof Terminator)) {
                return false;
            }
        }
        return true;
    }

    /** That code may be several blocks, which a loop's header cannot hold. */
    private static boolean awaitsPastedCode(Block block) {
        return Iterate.anySatisfy(block.code(), each -> each instanceof OpFunctionCall call && call.pasted());
    }

    public static boolean canBeBypassed(Block block) {
        Block before = block.solePredecessor();
        if (before == null || block.exit() || !(firstOfSubstance(block) instanceof OpBranch branch)) {
            return false;
        }
        Block target = branch.targetLabel();
        boolean mayBranchThere = before.terminator() instanceof OpSwitch
                ? target.mergeOf() == before && casesStayTogether(before.terminator(), block, target)
                : before.terminator() instanceof OpBranchConditional && target.exit() && !target.loopHeader();
        return mayBranchThere
                && (!before.successors().contains(target)
                        || target.phis().allSatisfy(phi -> phi.valueFrom(block) == phi.valueFrom(before)));
    }

    /** The cases of a switch that have one label must be listed side by side. */
    private static boolean casesStayTogether(Terminator choice, Block one, Block other) {
        int[] positions = choice.targetPositions();
        int runs = 0;
        boolean inRun = false;
        for (int i = 1; i < positions.length; i++) {
            Instruction label = choice.operandAt(positions[i]);
            boolean joined = label == one || label == other;
            runs += joined && !inRun ? 1 : 0;
            inRun = joined;
        }
        return runs <= 1;
    }

    private static @Nullable Instruction firstOfSubstance(Block block) {
        Instruction first = block.code().first();
        while (first != null && marksPlace(first)) {
            first = first.next();
        }
        return first;
    }

    /** Whether it only tells a debugger the line or scope of the code that follows it. */
    public static boolean marksPlace(Instruction instruction) {
        return instruction.debug()
                && !(instruction instanceof OpExtInst record
                        && (record.number() == DebugInfo.VALUE || record.number() == DebugInfo.DECLARE));
    }

    /** Whether every case leads straight to the merge block. */
    public static boolean headsEmptySwitch(Block header) {
        return header.terminator() instanceof OpSwitch choice
                && header.merge() instanceof OpSelectionMerge merge
                && choice.defaultTarget() == merge.mergeBlock()
                && header.successors().size() == 1;
    }

    public static boolean headsBreakingIf(Block header) {
        if (!(header.merge() instanceof OpSelectionMerge merge)
                || !(header.terminator() instanceof OpBranchConditional branch)) {
            return false;
        }
        Block after = merge.mergeBlock();
        return (leaves(branch.trueLabel(), after) || leaves(branch.falseLabel(), after)) && needNotMerge(after, header);
    }

    private static boolean leaves(Block target, Block ownMerge) {
        return target != ownMerge && target.exit();
    }

    /** Whether the merge block of an {@code if} could be a plain block, because at most one arm simply runs into it. */
    static boolean needNotMerge(Block after, Block header) {
        Block before = after.solePredecessor();
        return after.continueOf() == null
                && (after.predecessors().isEmpty()
                        || before == header
                        || (before != null && before.successors().allSatisfy(Block::exit)));
    }

    public static @Nullable Diamond diamond(Block header) {
        if (!(header.merge() instanceof OpSelectionMerge merge)
                || !(header.terminator() instanceof OpBranchConditional branch)
                || branch.trueLabel() == branch.falseLabel()
                || merge.mergeBlock().predecessors().size() != 2) {
            return null;
        }
        Block after = merge.mergeBlock();
        int first = sizeOfArm(branch.trueLabel(), after);
        int second = first < 0 ? -1 : sizeOfArm(branch.falseLabel(), after);
        if (second < 0 || !after.phis().allSatisfy(Shapes::couldBeSelect)) {
            return null;
        }
        int control = merge.word(SELECTION_CONTROL);
        return new Diamond(header, first + second, (control & FLATTEN) != 0, (control & DONT_FLATTEN) != 0);
    }

    /** Negative unless the arm is one block that is safe to run always. */
    private static int sizeOfArm(Block arm, Block after) {
        if (arm == after) {
            return 0;
        }
        if (arm.exit() || !(arm.terminator() instanceof OpBranch end) || end.targetLabel() != after) {
            return -1;
        }
        int size = 0;
        for (Instruction each : arm.code()) {
            if (each != end && !marksPlace(each)) {
                if (!isAlwaysSafe(each)) {
                    return -1;
                }
                size++;
            }
        }
        return size;
    }

    /** A buffer may be unbound or too short where the shader does not read it, so of loads only these are safe. */
    private static boolean isAlwaysSafe(Instruction instruction) {
        if (instruction instanceof OpLoad load) {
            return load.readsMemory() && isAlwaysThere(load.pointer());
        }
        if (instruction.hasDecoration("NoSignedWrap") || instruction.hasDecoration("NoUnsignedWrap")) {
            return false;
        }
        return instruction.effect() == Effect.TOTAL || (Pointers.isChain(instruction) && isAlwaysThere(instruction));
    }

    private static boolean isAlwaysThere(Instruction pointer) {
        boolean fixedPart = Pointers.isChain(pointer)
                && Pointers.FIRST_INDEX + Pointers.leadingConstants(pointer) == pointer.wordCount();
        return (fixedPart ? pointer.operandAt(Pointers.BASE) : pointer) instanceof OpVariable variable
                && (variable.storageClass().equals("PushConstant")
                        || (variable.storageClass().equals("Input") && !isArrayed(variable)));
    }

    /** A patch may have fewer vertices than its array has elements. */
    private static boolean isArrayed(OpVariable input) {
        return input.pointee() instanceof OpTypeArray;
    }

    private static boolean couldBeSelect(OpPhi phi) {
        Type type = Objects.requireNonNull(phi.type());
        return type.plainData()
                && (type.numeric() || (type.size() > 0 && phi.module().selectsComposites()));
    }
}
