package org.shaderules.spirv.analysis;

import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.OpLoopMerge;

/** The order in which a structured function reads best, and in which every block follows its dominators. */
public final class BlockOrder {
    private BlockOrder() {}

    private record Visit(Block block, MutableList<Block> unvisited) {
        static Visit of(Block block) {
            MutableList<Block> next = block.successors().toList();
            if (block.merge() instanceof OpLoopMerge loop) {
                next.add(loop.continueTarget());
            }
            Merge merge = block.merge();
            return new Visit(block, merge == null ? next : next.with(merge.mergeBlock()));
        }
    }

    /** The blocks that branches, merge and continue operands lead to from {@code start}, short of {@code stop}. */
    public static MutableList<Block> from(Block start, @Nullable Block stop) {
        MutableList<Block> finished = FastList.newList();
        MutableSet<Block> met = UnifiedSet.newSetWith(start);
        MutableList<Visit> path = FastList.newListWith(Visit.of(start));
        while (path.notEmpty()) {
            MutableList<Block> unvisited = path.getLast().unvisited;
            if (unvisited.isEmpty()) {
                finished.add(path.remove(path.size() - 1).block);
            } else {
                Block next = unvisited.remove(unvisited.size() - 1);
                if (next != stop && met.add(next)) {
                    path.add(Visit.of(next));
                }
            }
        }
        return finished.reverseThis();
    }
}
