package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;

/** A line or a scope for debuggers that no code falls under, or that repeats the one in force. */
public record IdleMarker(Instruction marker) implements Finding {
    @Override
    public Instruction subject() {
        return marker;
    }
}
