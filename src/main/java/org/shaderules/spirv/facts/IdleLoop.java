package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** A loop that has no effect, and none of whose values is used after it. */
public record IdleLoop(Block header) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }
}
