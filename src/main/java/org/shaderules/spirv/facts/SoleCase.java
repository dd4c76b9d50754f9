package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/**
 * A switch with one target, all of whose breaks could be the ends of arms of {@code if}s.
 *
 * @param guards how many {@code if}s would have to take in the code that follows them
 */
public record SoleCase(Block header, int guards) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }
}
