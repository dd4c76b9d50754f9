package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** An {@code if} with an arm that is just a break or a continue, so that it needs no merge block. */
public record BreakingIf(Block header) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }
}
