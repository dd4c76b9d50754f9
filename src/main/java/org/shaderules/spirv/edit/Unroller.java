package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpBranchConditional;
import org.shaderules.spirv.OpLoopMerge;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Uses;
import org.shaderules.spirv.Words;
import org.shaderules.spirv.analysis.Loop;
import org.shaderules.spirv.analysis.TripCount;

/**
 * Unrolls one loop. It chains a copy of the loop's blocks for each further trip inside the loop, so that breaks stay
 * valid, and gives each copy's exit test its known outcome. What is left is a loop that never repeats.
 */
final class Unroller {
    /** A copy here is an object with uses and facts, and takes about this many times the memory of an inlined one. */
    private static final int COST = 8;

    private static final int CONDITION = 1;

    private final Edits edits;
    private final Flow flow;
    private final Loop loop;
    private final Block header;
    private final Block after;
    private final ListIterable<Instruction> code;

    /** From the loop's own ids to those of the latest copy. */
    private IntIntHashMap copy = new IntIntHashMap();

    private Unroller(Edits edits, Flow flow, Loop loop) {
        this.edits = edits;
        this.flow = flow;
        this.loop = loop;
        header = loop.header();
        after = loop.merge().mergeBlock();
        code = loop.blocks().flatCollect(Block::code);
    }

    /** See {@link SpirvEditor#unroll}. */
    static void unroll(Edits edits, Flow flow, Block header) {
        Loop loop = Loop.of(header);
        TripCount count = loop == null ? null : loop.count();
        if (loop != null && count != null) {
            new Unroller(edits, flow, loop).run(count);
        }
    }

    private void run(TripCount count) {
        edits.module.grow((long) COST * count.trips() * code.size(), header);
        code.each(edits.announcer.findings::withdraw);
        loop.usedOutside(true).each(this::passThroughPhi);
        OpBranchConditional test = count.test();
        boolean ending = test.trueLabel() == after;
        ListIterable<Block> exits = after.predecessors().select(loop::contains);
        MutableList<Block> starts = FastList.newList();
        MutableList<Block> latches = FastList.newListWith(loop.latch());
        for (int trip = 1; trip <= count.trips(); trip++) {
            edits.set(test, CONDITION, edits.declarations.bool(ending == (trip == count.trips())));
            copyBlocks();
            exits.each(this::copyExit);
            starts.add(copyOf(header));
            latches.add(copyOf(loop.latch()));
        }
        edits.set(test, CONDITION, edits.declarations.bool(ending == (count.trips() == 0)));
        chain(starts, latches);
        flow.touch(header);
        flow.finish(header);
    }

    /** Each copy will bring its own value to the code after the loop. */
    private void passThroughPhi(Instruction value) {
        Uses uses = edits.module.uses();
        OpPhi phi = edits.newPhi(after, value.word(1));
        for (int slot = uses.first(value.id()), next; slot != Uses.END; slot = next) {
            next = uses.next(slot);
            if (loop.isOutside(slot)) {
                edits.rewiring.setOperand(uses.user(slot), uses.position(slot), phi.id());
            }
        }
        after.predecessors()
                .each(parent -> edits.addIncoming(phi, loop.contains(parent) ? value.id() : phi.id(), parent));
        edits.copyDecoration("RelaxedPrecision", value, phi);
        edits.copyDecoration("NonUniform", value, phi);
    }

    private int copyOf(int id) {
        return copy.getIfAbsent(id, id);
    }

    private Block copyOf(Block block) {
        return (Block) Objects.requireNonNull(edits.module.knownDefinition(copyOf(block.id())));
    }

    private boolean isCopied(Instruction each) {
        return each != loop.merge() && !(each instanceof OpPhi && each.block() == header);
    }

    /** The copy's back edge still leads to the copy of the header; {@link #chain} mends that. */
    private void copyBlocks() {
        IntIntHashMap next = new IntIntHashMap(code.size());
        header.phis()
                .each(phi ->
                        next.put(phi.id(), copyOf(phi.valueFrom(loop.latch()).id())));
        copy = next;
        for (Block block : loop.blocks()) {
            Block made = edits.newBlock(after, null);
            copy.put(block.id(), made.id());
            if (block.mayBeInContinueConstruct()) {
                made.markAsInContinueConstruct();
            }
        }
        ListIterable<Instruction> copied = code.select(this::isCopied);
        copied.select(each -> each.id() != 0).each(each -> copy.put(each.id(), edits.module.newIds(1)));
        copied.each(this::copyInstruction);
        for (Block block : loop.blocks()) {
            if (block != header) {
                block.predecessors()
                        .select(loop::contains)
                        .each(each -> copyOf(block).predecessors().add(copyOf(each)));
            }
        }
    }

    private void copyInstruction(Instruction original) {
        int[] words = original.toWords();
        for (int position : original.idPositions()) {
            words[position] = copyOf(words[position]);
        }
        if (original.id() != 0) {
            words[Words.resultPosition(original.opcode())] = copyOf(original.id());
        }
        Instruction made = Instruction.of(edits.module, words, 0);
        edits.append(copyOf(Edits.blockOf(original)), made);
        edits.copyDecorations(original, made);
    }

    private void copyExit(Block exit) {
        after.predecessors().add(copyOf(exit));
        after.phis()
                .each(phi -> edits.addIncoming(phi, copyOf(phi.valueFrom(exit).id()), copyOf(exit)));
    }

    /** Leads each latch to the start of the next copy, and the last one back to the header. */
    private void chain(MutableList<Block> starts, MutableList<Block> latches) {
        for (OpPhi phi : header.phis()) {
            int position = OpPhi.valuePosition(phi.incomingFrom(loop.latch()));
            edits.set(phi, position, copyOf(phi.word(position)));
        }
        flow.moveEdge(loop.latch(), latches.getLast(), header);
        edits.set(
                loop.merge(),
                OpLoopMerge.CONTINUE_TARGET,
                copyOf(loop.merge().continueTarget().id()));
        latches.forEachWithIndex((latch, trip) -> {
            Block own = trip == 0 ? header : starts.get(trip - 1);
            Block next = trip == starts.size() ? header : starts.get(trip);
            edits.retarget(latch, own, next);
            if (next != header) {
                next.predecessors().add(latch);
            }
        });
    }
}
