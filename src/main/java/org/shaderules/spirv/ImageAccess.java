package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** Any instruction that samples, fetches, gathers, reads or writes texels. An image operand that it lacks is null. */
public abstract class ImageAccess extends Instruction {
    ImageAccess() {}

    public abstract Instruction coordinate();

    public final @Nullable Instruction lod() {
        return operand("Lod");
    }

    public final @Nullable Instruction bias() {
        return operand("Bias");
    }

    public final @Nullable Instruction minLod() {
        return operand("MinLod");
    }

    /** Whether it goes through a sampler. */
    public final boolean sampled() {
        return Operands.position(this, "sampledImage") > 0;
    }
}
