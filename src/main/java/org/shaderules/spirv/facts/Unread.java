package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;

/**
 * A value that has users, although nothing with an effect depends on it: a phi that only feeds its own loop, or an
 * operand that only fills parts of a composite that nothing reads.
 */
public record Unread(Instruction value) implements Finding {
    @Override
    public Instruction subject() {
        return value;
    }
}
