package org.shaderules.spirv.edit;

import java.util.Objects;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Merge;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;
import org.shaderules.spirv.Terminator;
import org.shaderules.spirv.Uses;

/** Remembers the blocks that have become empty, and the headers of constructs that have lost a result or a reader of one. */
final class Thinned {
    private final MutableList<Block> blocks = FastList.newList(0);

    /** To be told while the instruction is still in its block. */
    void note(Instruction going) {
        Uses uses = going.module().usesIfBuilt();
        Block block = going.block();
        if (uses == null || block == null || going instanceof Terminator || going instanceof Merge) {
            return;
        }
        if (going instanceof OpPhi) {
            add(block.mergeOf());
        } else if (block.code().size() == 2) {
            add(block);
            add(block.solePredecessor());
        }
        for (int index = uses.operandCount(going) - 1; index >= 0; index--) {
            Instruction operand = going.module().knownDefinition(going.word(uses.positionOf(going, index)));
            Block home = operand == null ? null : operand.block();
            if (home != null && home != block && home.loopHeader()) {
                add(home);
            }
        }
    }

    private void add(@Nullable Block block) {
        if (block != null) {
            blocks.add(block);
        }
    }

    /** Those that are still there, each once. It then forgets them. */
    ListIterable<Block> take() {
        ListIterable<Block> taken = blocks.select(Thinned::isStillThere).distinct();
        blocks.clear();
        return taken;
    }

    private static boolean isStillThere(Block block) {
        OpFunction function = Objects.requireNonNull(block.function());
        return block.module().knownDefinition(block.id()) == block && function.list() != null && function.understood();
    }
}
