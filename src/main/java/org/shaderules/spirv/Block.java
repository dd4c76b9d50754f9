package org.shaderules.spirv;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** An OpLabel, with the code that follows it and its place in the structured control flow. */
public final class Block extends Instruction {
    final InstructionList code = new InstructionList(this);

    MutableList<Block> predecessors = FastList.newList(0);

    @Nullable
    Nesting nesting;

    /** Its number in the latest {@link Dominators} of its function. */
    int number;

    private @Nullable Merge mergeOf;
    private @Nullable OpLoopMerge continueOf;

    Block() {}

    /** The header of the construct that merges here, if any does. */
    public @Nullable Block mergeOf() {
        module().uses();
        return mergeOf == null ? null : mergeOf.block();
    }

    /** The header of the loop that continues here, if any does. */
    public @Nullable Block continueOf() {
        module().uses();
        return continueOf == null ? null : continueOf.block();
    }

    /** Whether a branch to it leaves a construct or the body of a loop. */
    public boolean exit() {
        module().uses();
        return mergeOf != null || (continueOf != null && continueOf.block() != this);
    }

    /** The next block in the same construct, past the one that it may head; null if it only leaves that construct. */
    public @Nullable Block onward() {
        Merge merge = merge();
        return merge != null ? merge.mergeBlock() : successors().detect(next -> !next.exit());
    }

    public @Nullable Block solePredecessor() {
        return predecessors().size() == 1 ? predecessors.get(0) : null;
    }

    /** Whether no edge but a back edge leads to it. The blocks that only it leads to are not called unreachable. */
    public boolean unreachable() {
        if (predecessors().isEmpty()) {
            return this != body().entry();
        }
        return predecessors.size() == 1 && merge() instanceof OpLoopMerge loop && loop.latch() == predecessors.get(0);
    }

    /** Unlike {@link #nesting}, this never costs a new analysis after a verb has said {@link Body#nestingChanged}. */
    public boolean mayBeInContinueConstruct() {
        body().analyse();
        return nesting != null && nesting.inContinueConstruct();
    }

    /** For a verb that moves code of a continue construct here, and then says {@link Body#nestingChanged}. */
    public void markAsInContinueConstruct() {
        nesting = Nesting.OUTERMOST.asContinueConstruct();
    }

    void claim(Merge merge, int position) {
        if (position == Merge.MERGE_BLOCK) {
            mergeOf = merge;
        } else if (merge instanceof OpLoopMerge loop) {
            continueOf = loop;
        }
    }

    void releaseAll() {
        mergeOf = null;
        continueOf = null;
    }

    void release(Merge merge, int position) {
        if (position == Merge.MERGE_BLOCK) {
            mergeOf = mergeOf == merge ? null : mergeOf;
        } else if (continueOf == merge) {
            continueOf = null;
        }
    }

    /** Everything after the label, the terminator too. */
    @Internal
    public InstructionList code() {
        body().open();
        return code;
    }

    @Internal
    public Body body() {
        return Objects.requireNonNull(function).body();
    }

    /** Null where an opcode newer than the grammar ends the block. */
    public @Nullable Terminator terminator() {
        return code().last() instanceof Terminator terminator ? terminator : null;
    }

    /** Its OpSelectionMerge or OpLoopMerge, if it heads a construct. */
    public @Nullable Merge merge() {
        Instruction last = code().last();
        Instruction before = last == null ? null : last.previous;
        while (before instanceof OpLine || before instanceof OpNoLine) {
            before = before.previous;
        }
        return before instanceof Merge merge ? merge : null;
    }

    public boolean loopHeader() {
        return merge() instanceof OpLoopMerge;
    }

    @Internal
    public MutableList<OpPhi> phis() {
        MutableList<OpPhi> phis = FastList.newList(0);
        for (Instruction each = code().first(); each != null && mayPrecedePhi(each); each = each.next) {
            if (each instanceof OpPhi phi) {
                phis.add(phi);
            }
        }
        return phis;
    }

    private static boolean mayPrecedePhi(Instruction instruction) {
        return instruction instanceof OpPhi || instruction.debug();
    }

    /** Each once. */
    public ListIterable<Block> successors() {
        Terminator terminator = terminator();
        return terminator == null ? FastList.newList(0) : terminator.targets();
    }

    /** Each once. A verb that changes an edge keeps this list right, or calls {@link Body#controlFlowChanged}. */
    public MutableList<Block> predecessors() {
        body().analyse();
        return predecessors;
    }

    /** Null for a dead block: one that no branch, merge or continue operand leads to from the entry. */
    @Internal
    public @Nullable Nesting nesting() {
        body().refreshNesting();
        body().analyse();
        return nesting;
    }

    /** For a verb that makes a block and knows where it lies. */
    @Internal
    public void setNesting(@Nullable Nesting known) {
        nesting = known;
    }
}
