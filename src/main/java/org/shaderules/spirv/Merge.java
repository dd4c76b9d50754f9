package org.shaderules.spirv;

/** An OpSelectionMerge or OpLoopMerge. */
public abstract class Merge extends Instruction {
    public static final int MERGE_BLOCK = 1;

    Merge() {}

    public final Block mergeBlock() {
        return blockAt(MERGE_BLOCK);
    }
}
