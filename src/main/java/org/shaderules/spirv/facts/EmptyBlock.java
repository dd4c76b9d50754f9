package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** A block that only branches on, to a place where its one predecessor could branch itself. */
public record EmptyBlock(Block block) implements Finding {
    @Override
    public Instruction subject() {
        return block;
    }
}
