package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;

/** Replaces loads by what reaches them from the stores of other blocks. It makes only the phis that some load needs. */
final class ReachingStores {
    private final Edits edits;
    private final Dominators dominators;

    // By block number. An entry counts only if its stamp is that of the variable at hand.
    private final int[] storeStamps;
    private final Instruction[] stores;
    private final int[] joinStamps;
    private final int[] sourceStamps;
    /** What gives the value at the block's start: a store, a phi or the variable itself. */
    private final Instruction[] sources;

    private final IntArrayList pending = new IntArrayList();
    private final MutableList<OpPhi> phis = FastList.newList();
    private final MutableList<Block> homes = FastList.newList();
    private int stamp;

    ReachingStores(Edits edits, Body body) {
        this.edits = edits;
        dominators = new Dominators(body);
        int size = dominators.size() + 1;
        storeStamps = new int[size];
        stores = new Instruction[size];
        joinStamps = new int[size];
        sourceStamps = new int[size];
        sources = new Instruction[size];
    }

    /** Each store is the last of its block, and no store precedes a load in the load's block. */
    void replaceLoads(OpVariable variable, ListIterable<Instruction> lastStores, ListIterable<Instruction> loads) {
        stamp++;
        markJoins(lastStores);
        ListIterable<Instruction> reaching = loads.collect(load -> atStart(Edits.blockOf(load), variable));
        for (int index = 0; index < phis.size(); index++) {
            fill(phis.get(index), homes.get(index), variable);
        }
        phis.forEachWithIndex((phi, index) -> {
            edits.before(Objects.requireNonNull(homes.get(index).code().first()), phi);
            edits.copyDecoration("RelaxedPrecision", variable, phi);
        });
        phis.clear();
        homes.clear();
        loads.forEachWithIndex((load, index) -> edits.rewiring.replace(load, valueOf(reaching.get(index))));
    }

    private void markJoins(ListIterable<Instruction> lastStores) {
        for (Instruction store : lastStores) {
            int block = dominators.number(Edits.blockOf(store));
            if (block != 0) {
                storeStamps[block] = stamp;
                stores[block] = store;
                pending.add(block);
            }
        }
        while (pending.notEmpty()) {
            IntList frontier = dominators.frontier(pending.removeAtIndex(pending.size() - 1));
            for (int index = 0; index < frontier.size(); index++) {
                if (joinStamps[frontier.get(index)] != stamp) {
                    joinStamps[frontier.get(index)] = stamp;
                    pending.add(frontier.get(index));
                }
            }
        }
    }

    private Instruction atStart(Block start, OpVariable variable) {
        Instruction source = variable;
        for (int block = dominators.number(start); block != 0; block = dominators.immediateDominator(block)) {
            if (pending.notEmpty() && storeStamps[block] == stamp) {
                source = stores[block];
                break;
            } else if (sourceStamps[block] == stamp) {
                source = sources[block];
                break;
            }
            pending.add(block);
            if (joinStamps[block] == stamp) {
                source = newPhi(dominators.block(block), variable);
                break;
            }
        }
        while (pending.notEmpty()) {
            int passed = pending.removeAtIndex(pending.size() - 1);
            sourceStamps[passed] = stamp;
            sources[passed] = source;
        }
        return source;
    }

    private OpPhi newPhi(Block block, OpVariable variable) {
        OpPhi phi = (OpPhi) edits.makeValue(
                Op.Phi,
                variable.pointee().id(),
                new int[2 * block.predecessors().size()]);
        phis.add(phi);
        homes.add(block);
        return phi;
    }

    private void fill(OpPhi phi, Block home, OpVariable variable) {
        home.predecessors().forEachWithIndex((parent, incoming) -> {
            int number = dominators.number(parent);
            Instruction source = storeStamps[number] == stamp ? stores[number] : atStart(parent, variable);
            phi.setWord(OpPhi.valuePosition(incoming), valueOf(source).id());
            phi.setWord(OpPhi.parentPosition(incoming), parent.id());
        });
    }

    private Instruction valueOf(Instruction source) {
        if (source instanceof OpVariable variable) {
            Instruction initializer = variable.initializer();
            return initializer == null ? edits.undefined(variable.pointee()) : initializer;
        }
        return source instanceof OpStore store ? store.object() : source;
    }
}
