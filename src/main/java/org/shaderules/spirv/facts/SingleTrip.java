package org.shaderules.spirv.facts;

import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;

/** A loop that never takes its back edge, and whose breaks would be as valid in a switch. */
public record SingleTrip(Block header) implements Finding {
    @Override
    public Instruction subject() {
        return header;
    }
}
