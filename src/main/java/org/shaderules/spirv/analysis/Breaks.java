package org.shaderules.spirv.analysis;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpSwitch;

/** Works out how the breaks of a switch with one target could become the ends of arms of {@code if}s. */
public final class Breaks {
    /** Each guard nests the code after it one level deeper, so a long run of them is better left as it is. */
    private static final int MOST = 16;

    /** The search gives up below so many {@code if}s. */
    private static final int DEEPEST = 32;

    private final Block after;
    private int edges;
    private int guards;
    private boolean failed;
    private boolean reachedJoin;
    private final @Nullable Way root;

    /**
     * A way to the merge block of the switch.
     *
     * @param arms empty where {@code block} itself branches there; otherwise the ways that part at {@code block}
     */
    public record Way(Block block, List<Way> arms) {}

    private Breaks(Block header, Block after) {
        this.after = after;
        root = leave(header, header.successors().get(0), null, 0);
    }

    /** Null unless the block heads such a switch, and every break can be turned. */
    public static @Nullable Breaks of(Block header) {
        Merge merge = header.merge();
        if (merge == null
                || !(header.terminator() instanceof OpSwitch)
                || header.successors().size() != 1
                || merge.mergeBlock().predecessors().size() > MOST) {
            return null;
        }
        Breaks breaks = new Breaks(header, merge.mergeBlock());
        return breaks.failed || breaks.edges != breaks.after.predecessors().size() ? null : breaks;
    }

    public int guards() {
        return guards;
    }

    /** Null if nothing leads to the merge block. */
    public @Nullable Way root() {
        return root;
    }

    /** Follows one edge. {@code join} is a merge block that the way must not reach, for it could then not be an arm. */
    private @Nullable Way leave(Block from, Block to, @Nullable Block join, int depth) {
        if (to == after) {
            edges++;
            return new Way(from, List.of());
        }
        reachedJoin |= to == join;
        return to.exit() ? null : follow(to, join, depth);
    }

    private @Nullable Way follow(Block start, @Nullable Block join, int depth) {
        Block block = start;
        for (int steps = start.body().ownSize(); steps > 0 && depth < DEEPEST; steps--) {
            Merge merge = block.merge();
            if (merge != null) {
                Way parting = Shapes.needNotMerge(merge.mergeBlock(), block) ? guard(block, join, depth) : null;
                if (parting != null || failed) {
                    return parting;
                }
            } else if (block.successors().contains(after)) {
                return breakAt(block, join, depth);
            } else if (join != null && block.successors().contains(join)) {
                reachedJoin = true;
                failed |= block.onward() != null;
            }
            block = block.onward();
            if (block == null) {
                return null;
            }
        }
        failed = true;
        return null;
    }

    private Way breakAt(Block block, @Nullable Block join, int depth) {
        MutableList<Way> arms = FastList.newList(2);
        for (Block target : block.successors()) {
            addTo(
                    arms,
                    target == after
                            ? leave(block, target, join, depth)
                            : rest(() -> leave(block, target, join, depth + 1)));
        }
        return block.successors().size() == 1 ? arms.get(0) : parting(block, arms);
    }

    /** Null if no arm of the construct breaks. */
    private @Nullable Way guard(Block header, @Nullable Block join, int depth) {
        if (header.loopHeader() || !(header.terminator() instanceof OpBranchConditional)) {
            return null;
        }
        Block merge = Objects.requireNonNull(header.merge()).mergeBlock();
        MutableList<Way> arms = FastList.newList(2);
        boolean before = reachedJoin;
        header.successors().each(target -> addTo(arms, leave(header, target, merge, depth + 1)));
        reachedJoin = before;
        if (arms.isEmpty()) {
            return null;
        }
        if (merge.predecessors().notEmpty()) {
            addTo(arms, rest(() -> follow(merge, join, depth + 1)));
        }
        return parting(header, arms);
    }

    /** The code after a guard becomes its other arm, so it must not run into the merge block of an outer {@code if}. */
    private @Nullable Way rest(Supplier<@Nullable Way> search) {
        reachedJoin = false;
        Way way = search.get();
        failed |= reachedJoin;
        return way;
    }

    private Way parting(Block block, List<Way> arms) {
        guards++;
        return new Way(block, arms);
    }

    private static void addTo(List<Way> arms, @Nullable Way way) {
        if (way != null) {
            arms.add(way);
        }
    }
}
