package org.shaderules.spirv.facts;

import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpPhi;

/** A phi of a loop whose value reaches nothing with an effect, although instructions of the loop use it. */
public record DeadCycle(OpPhi phi) implements Finding {
    @Override
    public Instruction subject() {
        return phi;
    }
}
