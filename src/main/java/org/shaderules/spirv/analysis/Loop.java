package org.shaderules.spirv.analysis;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Abort;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.OpImageRead;
import org.shaderules.spirv.OpImageSparseRead;
import org.shaderules.spirv.OpLoad;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpSwitch;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Pointers;
import org.shaderules.spirv.Return;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.facts.CountedLoop;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.IdleLoop;
import org.shaderules.spirv.facts.SingleTrip;

/** A structured loop as it stands now, and what can be told about it. */
public final class Loop {
    private final Block header;
    private final OpLoopMerge merge;
    private final Block latch;
    private final MutableList<Block> blocks;
    private final MutableSet<Block> inside;

    private Loop(Block header, OpLoopMerge merge, Block latch) {
        this.header = header;
        this.merge = merge;
        this.latch = latch;
        blocks = BlockOrder.from(header, merge.mergeBlock());
        inside = blocks.toSet();
    }

    /** Null unless the block heads a loop that control can enter. */
    public static @Nullable Loop of(Block header) {
        if (!(header.merge() instanceof OpLoopMerge merge) || header.unreachable()) {
            return null;
        }
        Block latch = merge.latch();
        return latch == null ? null : new Loop(header, merge, latch);
    }

    public void report(Consumer<Finding> found) {
        if (makesSingleTrip()) {
            found.accept(new SingleTrip(header));
        }
        if (isIdle()) {
            found.accept(new IdleLoop(header));
        }
        TripCount count = count();
        if (count != null) {
            int size = (int) blocks.sumOfInt(block -> block.code().size() + 1);
            found.accept(new CountedLoop(header, count.trips(), size, merge.unroll(), merge.dontUnroll()));
        }
    }

    public Block header() {
        return header;
    }

    public OpLoopMerge merge() {
        return merge;
    }

    /** The block with the back edge. */
    public Block latch() {
        return latch;
    }

    /** The header first, and each after its dominators. */
    public ListIterable<Block> blocks() {
        return blocks;
    }

    public boolean contains(@Nullable Block block) {
        return inside.contains(block);
    }

    public boolean makesSingleTrip() {
        Block target = merge.continueTarget();
        boolean neverContinues = target != header && target.predecessors().isEmpty();
        boolean neverRepeats = Objects.requireNonNull(latch.terminator()).certainTarget() == merge.mergeBlock();
        return (neverContinues ? startsPlainly() : neverRepeats && spine() != null)
                && !leavesASwitchFor(merge.mergeBlock());
    }

    /** Whether the header's branch would be valid without its merge instruction. */
    private boolean startsPlainly() {
        return header.successors().size() == 1 || header.successors().contains(merge.mergeBlock());
    }

    private boolean leavesASwitchFor(Block exit) {
        return blocks.anySatisfy(block -> {
            Merge inner = block.merge();
            return inner != null
                    && block.terminator() instanceof OpSwitch
                    && BlockOrder.from(block, inner.mergeBlock()).contains(exit);
        });
    }

    /** The blocks that every whole trip passes, outside inner constructs; null if a {@code continue} can skip any. */
    private @Nullable MutableList<Block> spine() {
        Block target = merge.continueTarget();
        if (!startsPlainly() || (target != header && target.predecessors().size() != 1)) {
            return null;
        }
        return pathToLatch(header);
    }

    private @Nullable MutableList<Block> pathToLatch(Block start) {
        MutableList<Block> spine = FastList.newListWith(start);
        for (Block block = start; block != latch; spine.add(block)) {
            boolean plain = block == header || block.merge() == null;
            Block next = plain ? block.successors().detect(each -> each != merge.mergeBlock()) : block.onward();
            if (next == null
                    || spine.size() > blocks.size()
                    || (plain && block.successors().count(each -> each != merge.mergeBlock()) > 1)) {
                return null;
            }
            block = next;
        }
        return spine;
    }

    /**
     * For a loop with a {@code continue}: the blocks that start every trip, before any can. The rest of the body could be
     * the one case of a switch, whose breaks stand for the continues. Null for any other loop, and if it could not.
     */
    public @Nullable MutableList<Block> beforeContinues() {
        Block target = merge.continueTarget();
        if (target == header
                || target.predecessors().isEmpty()
                || spine() != null
                || !startsPlainly()
                || leavesASwitchFor(target)) {
            return null;
        }
        MutableList<Block> first = FastList.newList();
        for (Block block = header; block != null && first.size() < blocks.size(); block = nextInBody(block)) {
            if (block.successors().contains(target) || (block != header && block.merge() != null)) {
                return first.isEmpty() ? null : first;
            }
            first.add(block);
        }
        return null;
    }

    /** Where a block of {@link #beforeContinues} leads if it does not break. */
    public static @Nullable Block nextInBody(Block block) {
        return block.successors().detect(next -> !next.exit());
    }

    /** The blocks that every whole trip passes, as far as we can tell them. */
    private List<Block> alwaysPassed() {
        MutableList<Block> first = beforeContinues();
        MutableList<Block> last = first == null ? spine() : pathToLatch(merge.continueTarget());
        return last == null ? List.of() : first == null ? last : first.withAll(last);
    }

    /** Null unless the loop could be unrolled. */
    public @Nullable TripCount count() {
        for (Block block : header.predecessors().size() == 2 ? alwaysPassed() : List.<Block>of()) {
            TripCount count = TripCount.of(this, block);
            if (count != null) {
                return usedOutside(false).isEmpty() ? count : null;
            }
        }
        return null;
    }

    /**
     * Its values that are needed after it, other than by a phi of its merge block: either the {@code plain} ones, which
     * a phi can carry there, for a debugger too, or all the others.
     */
    public MutableList<Instruction> usedOutside(boolean plain) {
        MutableList<Instruction> values = FastList.newList();
        for (Block block : blocks) {
            for (Instruction value : block.code()) {
                Type type = value.type();
                if (type != null && type.plainData() == plain && isUsedOutside(value, plain)) {
                    values.add(value);
                }
            }
        }
        return values;
    }

    /** Whether the use in this slot needs its value after the loop. */
    public boolean isOutside(int slot) {
        Uses uses = header.module().uses();
        Instruction user = uses.user(slot);
        return !contains(user instanceof OpPhi ? user.blockAt(uses.position(slot) + 1) : user.block());
    }

    private boolean isUsedOutside(Instruction value, boolean orDescribed) {
        Uses uses = header.module().uses();
        for (int slot = value.id() == 0 ? Uses.END : uses.first(value.id()); slot != Uses.END; slot = uses.next(slot)) {
            if ((orDescribed || !uses.isMention(slot)) && isOutside(slot)) {
                return true;
            }
        }
        return false;
    }

    public boolean isIdle() {
        Block after = merge.mergeBlock();
        if (after.predecessors().isEmpty() || after.phis().notEmpty()) {
            return false;
        }
        for (Block block : blocks) {
            for (Instruction each : block.code()) {
                if (matters(each) || isUsedOutside(each, false)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A loop that reads shared memory may be waiting for another invocation. */
    private static boolean matters(Instruction each) {
        if (each instanceof OpLoad load && load.readsMemory()) {
            OpVariable variable = Pointers.variable(load.pointer());
            return variable == null || !(variable.unshared() || variable.unchanging());
        }
        if (each instanceof Terminator || each instanceof Merge) {
            return each instanceof Return || each instanceof Abort;
        }
        return each instanceof OpImageRead || each instanceof OpImageSparseRead || (each.hasEffects() && !each.debug());
    }
}
