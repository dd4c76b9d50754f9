package org.shaderules.spirv;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;

/** Works out the predecessors and the {@link Nesting} of each block of a function. */
final class Structure {
    private final MutableList<Block> pending = FastList.newList();

    private Structure() {}

    /** Where control flow need not be {@code structured}, merges are hints, and only the entry's makes a construct. */
    static void analyse(ListIterable<Block> blocks, boolean structured) {
        for (Block block : blocks) {
            block.predecessors = FastList.newList(2);
            block.nesting = null;
        }
        for (Block block : blocks) {
            block.successors().each(successor -> successor.predecessors.add(block));
        }
        if (blocks.notEmpty()) {
            new Structure().walk(blocks.getFirst(), structured);
        }
    }

    /** A header claims its merge and continue blocks before its inside is walked, so no break can claim them. */
    private void walk(Block entry, boolean structured) {
        reach(entry, Nesting.OUTERMOST);
        while (pending.notEmpty()) {
            Block block = pending.remove(pending.size() - 1);
            Nesting nesting = Objects.requireNonNull(block.nesting);
            Merge merge = structured || block == entry ? block.merge() : null;
            Nesting inner = merge == null ? nesting : enter(block, merge, nesting);
            block.successors().each(successor -> reach(successor, inner));
        }
    }

    private Nesting enter(Block header, Merge merge, Nesting outer) {
        reach(merge.mergeBlock(), outer);
        Nesting inner = outer.inside(header);
        if (merge instanceof OpLoopMerge loop) {
            if (loop.continueTarget() == header) {
                return inner.asContinueConstruct();
            }
            reach(loop.continueTarget(), inner.asContinueConstruct());
        }
        return inner;
    }

    private void reach(Block block, Nesting nesting) {
        if (block.nesting == null) {
            block.nesting = nesting;
            pending.add(block);
        }
    }
}
