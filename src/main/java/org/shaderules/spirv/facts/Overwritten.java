package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpStore;

/** A later store in its block writes the same memory, which only this invocation sees, before anything reads it. */
public record Overwritten(OpStore store) implements Finding {
    @Override
    public Instruction subject() {
        return store;
    }
}
