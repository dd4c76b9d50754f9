package org.shaderules.spirv.edit;

import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.facts.BreakingIf;
import org.shaderules.spirv.facts.Chain;
import org.shaderules.spirv.facts.CountedLoop;
import org.shaderules.spirv.facts.DeadBlock;
import org.shaderules.spirv.facts.Diamond;
import org.shaderules.spirv.facts.EmptyBlock;
import org.shaderules.spirv.facts.IdleLoop;
import org.shaderules.spirv.facts.SingleTrip;
import org.shaderules.spirv.facts.SoleCase;

/**
 * The verbs of {@link SpirvEditor} that an optimiser needs. Each keeps what the shader computes. One that is given the
 * subject of a finding about control flow looks at it again, and does nothing if an edit since has changed its shape.
 */
public abstract sealed class Simplifications permits SpirvEditor {
    private @Nullable Parts parts;

    private record Parts(
            Edits edits, Promotion promotion, Locals locals, Flow flow, Branches branches, Constructs constructs) {}

    Simplifications() {}

    abstract Edits edits();

    abstract Edges edges();

    /** Made when a verb first needs them, so that other sets do not load their classes. */
    private Parts parts() {
        if (parts == null || parts.edits != edits()) {
            Edits edits = edits();
            Flow flow = new Flow(edits);
            parts = new Parts(
                    edits,
                    new Promotion(edits),
                    new Locals(edits),
                    flow,
                    new Branches(edits, flow),
                    new Constructs(edits, edges(), flow));
        }
        return parts;
    }

    final void settleSimplifications() {
        if (parts != null) {
            parts.flow.settle();
            parts.promotion.finish();
        }
    }

    /** Moves a private variable into the one function that uses it, which must run only once in an invocation. */
    public final void localize(OpVariable variable) {
        parts().locals.localize(variable);
    }

    /** Replaces a local struct or array, whose parts only constants pick, by a variable for each part that is used. */
    public final void split(OpVariable variable) {
        parts().locals.split(variable);
    }

    /**
     * Replaces a local variable, which must not escape or have a variable index, by values and phis. Its loads and stores
     * go once no rule can fire.
     */
    public final void promote(OpVariable variable) {
        parts().promotion.choose(variable);
    }

    /** Removes a variable that is never read, with its access chains and stores. */
    public final void eraseWithStores(OpVariable variable) {
        parts().locals.eraseWithStores(variable);
    }

    /** Turns the only store to a local variable, which must be of a constant, into its initializer. */
    public final void makeInitializer(OpStore store) {
        parts().locals.makeInitializer(store);
    }

    /** Takes all other targets from a conditional branch or a switch. It must keep any back edge. */
    public final void branchOnlyTo(Terminator branch, Block target) {
        parts().branches.branchOnlyTo(branch, target);
    }

    /** Removes a {@link DeadBlock} and the blocks that only it leads to. Those that a construct needs become stubs. */
    public final void eraseDead(Block block) {
        DeadBlocks.erase(edits(), parts().flow, block);
    }

    /** Makes one block of a {@link Chain}. */
    public final void joinToPredecessor(Block second) {
        parts().branches.join(second);
    }

    /** Removes an {@link EmptyBlock}. */
    public final void bypass(Block empty) {
        parts().branches.bypass(empty);
    }

    /** Removes the OpSelectionMerge of a {@link BreakingIf}. */
    public final void dropMerge(Block header) {
        parts().branches.dropMerge(header);
    }

    /** Moves both arms of a {@link Diamond} into its header, and turns its phis into selects. */
    public final void flatten(Block header) {
        parts().constructs.flatten(header);
    }

    /** Removes the switch of a {@link SoleCase}. The code after each {@code if} that breaks becomes its other arm. */
    public final void dissolveSwitch(Block header) {
        parts().constructs.dissolveSwitch(header);
    }

    /** Turns a {@link SingleTrip} loop into a switch with one case. */
    public final void turnIntoSwitch(Block header) {
        parts().constructs.turnIntoSwitch(header);
    }

    /** Removes an {@link IdleLoop}. */
    public final void skipLoop(Block header) {
        parts().constructs.skipLoop(header);
    }

    /** Writes out every trip of a {@link CountedLoop}, and leaves a loop with constant tests that never repeats. */
    public final void unroll(Block header) {
        parts().constructs.turnContinuesIntoBreaks(header);
        Unroller.unroll(edits(), parts().flow, header);
    }
}
