package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.OpFunction;

/**
 * The functions that have new edges. Each is repaired once, after its last return has been merged or when its words are next needed: repairing after every edge
 * would be quadratic.
 */
final class Repairs {
    private final Edits edits;
    private final MutableSet<OpFunction> due = UnifiedSet.newSet();

    Repairs(Edits edits) {
        this.edits = edits;
    }

    /** Asks for a repair of the function that holds {@code block}. */
    void request(Block block) {
        due.add(Objects.requireNonNull(block.function()));
    }

    boolean anyDue() {
        return due.notEmpty();
    }

    void finish(OpFunction function) {
        if (due.notEmpty() && due.remove(function)) {
            edits.announcer.findings.withdrawAllIn(function);
            new SsaRepair(edits, function.body()).run();
        }
    }
}
