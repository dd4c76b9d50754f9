package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Body;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.analysis.NearestDominator;

/** Replaces loads by what reaches them from the stores of other blocks. It makes only the phis that some load needs. */
final class ReachingStores {
    private final Edits edits;
    private final Dominators dominators;

    // By block number. An entry counts only if its stamp is that of the variable at hand.
    private final int[] storeStamps;
    private final Instruction[] stores;
    private final int[] joinStamps;

    /** Null until a load needs the phi. */
    private final @Nullable OpPhi[] joins;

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
        joins = new OpPhi[size];
    }

    /** Each store is the last of its block, and no store precedes a load in the load's block. */
    void replaceLoads(OpVariable variable, ListIterable<Instruction> lastStores, ListIterable<Instruction> loads) {
        stamp++;
        NearestDominator definitions = new NearestDominator(dominators, markDefinitions(lastStores));
        ListIterable<Instruction> reaching =
                loads.collect(load -> atStart(dominators.number(Edits.blockOf(load)), variable, definitions));
        for (int index = 0; index < phis.size(); index++) {
            fill(phis.get(index), homes.get(index), variable, definitions);
        }
        phis.forEachWithIndex((phi, index) -> {
            edits.before(Objects.requireNonNull(homes.get(index).code().first()), phi);
            edits.copyDecoration("RelaxedPrecision", variable, phi);
        });
        phis.clear();
        homes.clear();
        loads.forEachWithIndex((load, index) -> edits.rewiring.replace(load, valueOf(reaching.get(index))));
    }

    /** Gives the blocks that store, and those where stores meet. */
    private IntList markDefinitions(ListIterable<Instruction> lastStores) {
        IntArrayList defining = new IntArrayList(lastStores.size());
        for (Instruction store : lastStores) {
            int block = dominators.number(Edits.blockOf(store));
            if (block != 0) {
                storeStamps[block] = stamp;
                stores[block] = store;
                defining.add(block);
            }
        }
        for (int next = 0; next < defining.size(); next++) {
            IntList frontier = dominators.frontier(defining.get(next));
            for (int index = 0; index < frontier.size(); index++) {
                int join = frontier.get(index);
                if (joinStamps[join] != stamp) {
                    joinStamps[join] = stamp;
                    joins[join] = null;
                    if (storeStamps[join] != stamp) {
                        defining.add(join);
                    }
                }
            }
        }
        return defining;
    }

    /** What gives the value at a block's start: a store, a phi or the variable itself. */
    private Instruction atStart(int block, OpVariable variable, NearestDominator definitions) {
        return joinStamps[block] == stamp
                ? phiOf(block, variable)
                : atEnd(dominators.immediateDominator(block), variable, definitions);
    }

    private Instruction atEnd(int block, OpVariable variable, NearestDominator definitions) {
        int defining = definitions.of(block);
        if (defining == 0) {
            return variable;
        }
        return storeStamps[defining] == stamp ? stores[defining] : phiOf(defining, variable);
    }

    private OpPhi phiOf(int join, OpVariable variable) {
        OpPhi phi = joins[join];
        if (phi == null) {
            Block home = dominators.block(join);
            phi = (OpPhi) edits.makeValue(
                    Op.Phi,
                    variable.pointee().id(),
                    new int[2 * home.predecessors().size()]);
            joins[join] = phi;
            phis.add(phi);
            homes.add(home);
        }
        return phi;
    }

    private void fill(OpPhi phi, Block home, OpVariable variable, NearestDominator definitions) {
        home.predecessors().forEachWithIndex((parent, incoming) -> {
            Instruction source = atEnd(dominators.number(parent), variable, definitions);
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
