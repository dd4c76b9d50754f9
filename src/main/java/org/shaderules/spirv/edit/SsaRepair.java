package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Crossing;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Terminator;

/**
 * Makes a function valid again after it gained edges on which no value is ever read: phis get an undefined value for
 * each, and every use gets a definition that dominates it, and lies in its block where that is required.
 */
final class SsaRepair {
    private final Edits edits;
    private final SpirvModule module;
    private final Body body;
    private final Dominators dominators;
    private final MutableMap<Instruction, ReachingValue> carried = UnifiedMap.newMap();
    private final MutableList<Instruction> remade = FastList.newList();

    SsaRepair(Edits edits, Body body) {
        this.edits = edits;
        this.module = edits.module;
        this.body = body;
        this.dominators = new Dominators(body);
    }

    void run() {
        ListIterable<Block> blocks = inDominanceOrder();
        blocks.each(this::completePhis);
        for (Block block : blocks) {
            for (Instruction user : block.code()) {
                repairOperands(user, block);
                while (remade.notEmpty()) {
                    Instruction copy = remade.remove(remade.size() - 1);
                    repairOperands(copy, Edits.blockOf(copy));
                }
            }
        }
    }

    /** A block that was unreachable may stand before one that now dominates it. */
    private ListIterable<Block> inDominanceOrder() {
        MutableList<Block> blocks = body.blocks();
        MutableList<Block> ordered = FastList.newList(blocks.size());
        MutableSet<Block> placed = UnifiedSet.newSet(blocks.size());
        MutableMap<Block, MutableList<Block>> waiting = UnifiedMap.newMap();
        for (Block block : blocks) {
            Block dominator = dominators.immediateDominator(block);
            if (dominator != null && !placed.contains(dominator)) {
                waiting.getIfAbsentPut(dominator, FastList::new).add(block);
                continue;
            }
            int next = ordered.size();
            for (ordered.add(block); next < ordered.size(); next++) {
                placed.add(ordered.get(next));
                ordered.addAll(waiting.getIfAbsentValue(ordered.get(next), FastList.newList(0)));
            }
        }
        if (waiting.isEmpty()) {
            return blocks;
        }
        MutableList<Block> deadLast = ordered.select(dominators::reaches).withAll(ordered.reject(dominators::reaches));
        deadLast.each(block -> body.move(block, body.outline(), body.outline().last()));
        return deadLast;
    }

    private void completePhis(Block block) {
        for (OpPhi phi : block.phis()) {
            if (phi.incomingCount() < block.predecessors().size()) {
                IntHashSet parents = new IntHashSet();
                for (int incoming = 0; incoming < phi.incomingCount(); incoming++) {
                    parents.add(phi.word(OpPhi.parentPosition(incoming)));
                }
                for (Block missing : block.predecessors().reject(each -> parents.contains(each.id()))) {
                    edits.addIncoming(phi, edits.declarations.undefined(phi.word(1)), missing);
                }
            }
        }
    }

    private void repairOperands(Instruction user, Block block) {
        if (user instanceof OpPhi phi) {
            for (int incoming = 0; incoming < phi.incomingCount(); incoming++) {
                repair(phi, OpPhi.valuePosition(incoming), phi.blockAt(OpPhi.parentPosition(incoming)));
            }
        } else if (usesOtherBlocks(user, block)) {
            for (int position : user.idPositions()) {
                repair(user, position, block);
            }
        }
    }

    private boolean usesOtherBlocks(Instruction user, Block block) {
        int count = user.findIdOperands();
        for (int index = 0; index < count; index++) {
            Block home = homeOf(module.knownDefinition(user.word(module.idPositions()[index])));
            if (home != null && home != block) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Block homeOf(@Nullable Instruction value) {
        return value == null ? null : value.block();
    }

    /** {@code block} is where the value is needed: for a phi, the end of the predecessor. */
    private void repair(Instruction user, int position, Block block) {
        Instruction value = module.knownDefinition(user.word(position));
        Block home = homeOf(value);
        if (value == null || home == null || home == block || home.body() != body) {
            return;
        }
        if (Crossing.boundToItsBlock(value)) {
            edits.set(user, position, remake(value, user, block));
        } else if (dominators.reaches(block) && !dominators.dominates(home, block)) {
            int replacement = switch (Crossing.of(value)) {
                case BY_PHI ->
                    carried.getIfAbsentPut(value, () -> new ReachingValue(edits, dominators, value))
                            .at(block);
                case BY_REMAKING -> remake(value, user, block);
                case IMPOSSIBLE ->
                    throw new Fault(value.origin(), value + " cannot be brought to its use over a new edge");
            };
            edits.set(user, position, replacement);
        }
    }

    private int remake(Instruction value, Instruction user, Block block) {
        Instruction copy = edits.makeValue(
                value.opcode(), value.word(1), Arrays.copyOfRange(value.toWords(), 3, value.wordCount()));
        Instruction end = block.merge() == null ? block.code().last() : block.merge();
        edits.before(user instanceof OpPhi || user instanceof Terminator ? Objects.requireNonNull(end) : user, copy);
        edits.copyDecorations(value, copy);
        remade.add(copy);
        return copy.id();
    }
}
