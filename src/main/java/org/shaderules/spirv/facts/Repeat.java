package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;

/** {@code value} is always equal to {@code earlier}, which dominates it. */
public record Repeat(Instruction value, Instruction earlier) implements Finding {
    @Override
    public Instruction subject() {
        return value;
    }
}
