package org.shaderules.spirv;

import java.util.Arrays;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * The dominator tree of a function as it stood when this was made, by the Semi-NCA algorithm. Blocks are numbered from
 * 1 in depth-first order; an unreachable one has 0. A later tree of the same function makes this one useless.
 */
public final class Dominators {
    private final MutableList<Block> reachable = FastList.newList();
    private final int[] immediate;
    /** A block's subtree takes the {@code weight} places from its {@code rank}, in a preorder walk of the tree. */
    private final int[] rank;

    private final int[] weight;
    private IntArrayList @Nullable [] frontiers;

    public Dominators(Body body) {
        ListIterable<Block> blocks = body.blocks();
        blocks.each(block -> block.number = 0);
        immediate = new int[blocks.size() + 1];
        rank = new int[immediate.length];
        weight = new int[immediate.length];
        numberFrom(blocks.getFirst());
        int[] semi = semidominators();
        for (int block = 2; block <= reachable.size(); block++) {
            while (immediate[block] > semi[block]) {
                immediate[block] = immediate[immediate[block]];
            }
        }
        rankSubtrees();
    }

    /** Leaves each block's depth-first parent in {@code immediate}. */
    private void numberFrom(Block entry) {
        MutableList<Block> pending = FastList.newListWith(entry);
        IntArrayList parents = IntArrayList.newListWith(0);
        while (pending.notEmpty()) {
            Block block = pending.remove(pending.size() - 1);
            int parent = parents.removeAtIndex(parents.size() - 1);
            if (block.number == 0) {
                reachable.add(block);
                block.number = reachable.size();
                immediate[block.number] = parent;
                for (Block successor : block.successors()) {
                    pending.add(successor);
                    parents.add(block.number);
                }
            }
        }
    }

    private int[] semidominators() {
        int[] semi = new int[immediate.length];
        Arrays.setAll(semi, block -> block);
        int[] least = semi.clone();
        int[] ancestor = immediate.clone();
        int[] path = new int[immediate.length];
        for (int block = reachable.size(); block > 1; block--) {
            for (Block predecessor : block(block).predecessors()) {
                int from = predecessor.number;
                int length = 0;
                for (int step = from; step > block && ancestor[step] > block; step = ancestor[step]) {
                    path[length++] = step;
                }
                while (length > 0) {
                    int step = path[--length];
                    least[step] = Math.min(least[step], least[ancestor[step]]);
                    ancestor[step] = ancestor[ancestor[step]];
                }
                if (from != 0) {
                    semi[block] = Math.min(semi[block], least[from]);
                }
            }
            least[block] = semi[block];
        }
        return semi;
    }

    private void rankSubtrees() {
        for (int block = reachable.size(); block > 0; block--) {
            weight[block]++;
            weight[immediate[block]] += weight[block];
        }
        int[] nextFree = new int[immediate.length];
        for (int block = 1; block <= reachable.size(); block++) {
            rank[block] = nextFree[immediate[block]];
            nextFree[immediate[block]] += weight[block];
            nextFree[block] = rank[block] + 1;
        }
    }

    /** How many blocks are reachable. */
    public int size() {
        return reachable.size();
    }

    public int number(Block block) {
        return block.number;
    }

    /** The reachable blocks, each followed at once by all that it dominates. */
    public ListIterable<Block> inPreorder() {
        Block[] blocks = new Block[size()];
        reachable.each(block -> blocks[rank[block.number]] = block);
        return FastList.wrapCopy(blocks);
    }

    /** By number, its place in {@link #inPreorder}. */
    public int rank(int block) {
        return rank[block];
    }

    /** By number, the first place in {@link #inPreorder} after the blocks that it dominates. */
    public int rankAfter(int block) {
        return rank[block] + weight[block];
    }

    /** By number; 0 for the entry. */
    public int immediateDominator(int block) {
        return immediate[block];
    }

    public Block block(int number) {
        return reachable.get(number - 1);
    }

    public boolean reaches(Block block) {
        return block.number != 0;
    }

    /** Whether both are reachable and every path to {@code block} passes {@code dominator}, which may be itself. */
    public boolean dominates(Block dominator, Block block) {
        int distance = rank[block.number] - rank[dominator.number];
        return reaches(dominator) && reaches(block) && distance >= 0 && distance < weight[dominator.number];
    }

    /** Null for the entry and for an unreachable block. */
    public @Nullable Block immediateDominator(Block block) {
        return immediate[block.number] == 0 ? null : block(immediate[block.number]);
    }

    /** The joins where the dominance of {@code block} ends. */
    public ListIterable<Block> frontier(Block block) {
        return frontiers()[block.number].collect(this::block);
    }

    /** By number. */
    public IntList frontier(int block) {
        return frontiers()[block];
    }

    private IntArrayList[] frontiers() {
        if (frontiers == null) {
            frontiers = allFrontiers();
        }
        return frontiers;
    }

    private IntArrayList[] allFrontiers() {
        IntArrayList[] all = new IntArrayList[immediate.length];
        Arrays.setAll(all, block -> new IntArrayList(0));
        for (int join = 2; join <= reachable.size(); join++) {
            for (Block predecessor : block(join).predecessors()) {
                int runner = predecessor.number;
                while (runner != 0
                        && runner != immediate[join]
                        && (all[runner].isEmpty() || all[runner].getLast() != join)) {
                    all[runner].add(join);
                    runner = immediate[runner];
                }
            }
        }
        return all;
    }
}
