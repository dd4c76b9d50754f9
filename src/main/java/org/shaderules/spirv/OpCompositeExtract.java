package org.shaderules.spirv;

import org.eclipse.collections.api.list.primitive.IntList;
import org.jspecify.annotations.Nullable;

/** Takes a part of a composite. */
public final class OpCompositeExtract extends Instruction {
    OpCompositeExtract() {}

    public Instruction composite() {
        return operandAt(3);
    }

    public IntList indexes() {
        return wordsFrom(4);
    }

    /** The same part, in terms of what its composite was made from; null if that instruction does not say. */
    public @Nullable Part source() {
        return new Part(composite(), indexes()).earlier();
    }
}
