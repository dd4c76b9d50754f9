package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** A block that control never reaches, and that holds more than structured control flow needs of it. */
public record DeadBlock(Block block) implements Finding {
    @Override
    public Instruction subject() {
        return block;
    }
}
