package org.shaderules.spirv.edit;

import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Dominators;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpPhi;

/** Carries one value, by phis, to blocks that its definition no longer dominates. Other paths bring an undefined one. */
final class ReachingValue {
    private final Edits edits;
    private final Dominators dominators;
    private final Instruction value;
    private final Block home;
    private final MutableSet<Block> joins = UnifiedSet.newSet();
    private final MutableMap<Block, OpPhi> phis = UnifiedMap.newMap();
    private final MutableList<OpPhi> unfilled = FastList.newList();

    ReachingValue(Edits edits, Dominators dominators, Instruction value) {
        this.edits = edits;
        this.dominators = dominators;
        this.value = value;
        this.home = Edits.blockOf(value);
        MutableList<Block> pending = FastList.newListWith(home);
        while (pending.notEmpty()) {
            for (Block join : dominators.frontier(pending.remove(pending.size() - 1))) {
                if (!dominators.dominates(join, home) && joins.add(join)) {
                    pending.add(join);
                }
            }
        }
    }

    /** The id that stands for the value in {@code block}. */
    int at(Block block) {
        int found = nearest(block);
        while (unfilled.notEmpty()) {
            OpPhi phi = unfilled.remove(unfilled.size() - 1);
            Edits.blockOf(phi).predecessors().each(parent -> edits.addIncoming(phi, nearest(parent), parent));
        }
        return found;
    }

    /** Every real path from a dominator of the definition to a use passes the definition, so the search ends there. */
    private int nearest(Block start) {
        for (Block block = start; block != null; block = dominators.immediateDominator(block)) {
            if (block == home && dominators.reaches(home)) {
                return value.id();
            } else if (joins.contains(block)) {
                return phis.getIfAbsentPutWithKey(block, this::newPhi).id();
            } else if (dominators.dominates(block, home)) {
                break;
            }
        }
        return edits.declarations.undefined(value.word(1));
    }

    private OpPhi newPhi(Block block) {
        OpPhi phi = edits.newPhi(block, value.word(1));
        for (String kept : List.of("RelaxedPrecision", "NonUniform")) {
            edits.copyDecoration(kept, value, phi);
        }
        unfilled.add(phi);
        return phi;
    }
}
