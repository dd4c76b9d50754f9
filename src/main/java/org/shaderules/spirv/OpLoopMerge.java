package org.shaderules.spirv;

/** Makes its block the header of a loop. */
public final class OpLoopMerge extends Merge {
    public static final int CONTINUE_TARGET = 2;

    OpLoopMerge() {}

    public Block continueTarget() {
        return blockAt(CONTINUE_TARGET);
    }
}
