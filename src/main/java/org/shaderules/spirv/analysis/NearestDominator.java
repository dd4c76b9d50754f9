package org.shaderules.spirv.analysis;

import java.util.Arrays;
import org.eclipse.collections.api.list.primitive.IntList;
import org.shaderules.spirv.Dominators;

/**
 * Finds, among a few chosen blocks, the nearest that dominates a given one, without climbing a tree that may be as deep
 * as the function is long. In preorder the answer changes only where a chosen block's subtree starts or ends.
 */
public final class NearestDominator {
    private final Dominators dominators;
    private final int[] ranks;
    private final int[] answers;
    private int changes;

    /** Blocks go by their numbers. */
    public NearestDominator(Dominators dominators, IntList chosen) {
        this.dominators = dominators;
        ranks = new int[2 * chosen.size()];
        answers = new int[ranks.length];
        long[] inPreorder = new long[chosen.size()];
        Arrays.setAll(inPreorder, at -> (long) dominators.rank(chosen.get(at)) << Integer.SIZE | chosen.get(at));
        Arrays.sort(inPreorder);
        int[] open = new int[chosen.size() + 1];
        int depth = 0;
        for (long each : inPreorder) {
            int block = (int) each;
            depth = close(open, depth, dominators.rank(block));
            open[++depth] = block;
            change(dominators.rank(block), block);
        }
        close(open, depth, Integer.MAX_VALUE);
    }

    private int close(int[] open, int depth, int rank) {
        int left = depth;
        for (; left > 0 && dominators.rankAfter(open[left]) <= rank; left--) {
            change(dominators.rankAfter(open[left]), open[left - 1]);
        }
        return left;
    }

    private void change(int rank, int answer) {
        if (changes == 0 || ranks[changes - 1] != rank) {
            ranks[changes++] = rank;
        }
        answers[changes - 1] = answer;
    }

    /** It may be the block itself. 0 if there is none, or the block is 0. */
    public int of(int block) {
        int found = Arrays.binarySearch(ranks, 0, changes, dominators.rank(block));
        int last = found >= 0 ? found : -found - 2;
        return block == 0 || last < 0 ? 0 : answers[last];
    }
}
