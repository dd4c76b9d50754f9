package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpCompositeInsert;

/** Nothing with an effect depends on the part that this instruction exchanges. */
public record UnreadInsert(OpCompositeInsert insert) implements Finding {
    @Override
    public Instruction subject() {
        return insert;
    }
}
