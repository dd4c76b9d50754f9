package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** The only way out of {@code first} is the only way into {@code second}, and they could be one block. */
public record Chain(Block first, Block second) implements Finding {
    @Override
    public Instruction subject() {
        return second;
    }
}
