package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/**
 * An {@code if} whose arms are single blocks that are safe to run always, and whose phis could be selects.
 *
 * @param size the number of instructions in its arms
 * @param flatten whether it is marked Flatten
 * @param dontFlatten whether it is marked DontFlatten
 */
public record Diamond(Block header, int size, boolean flatten, boolean dontFlatten) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }
}
