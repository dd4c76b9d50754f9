package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** Makes its block the header of a loop. */
public final class OpLoopMerge extends Merge {
    public static final int CONTINUE_TARGET = 2;
    private static final int LOOP_CONTROL = 3;

    private static final int CONTROL = 3;
    private static final int UNROLL = 1;
    private static final int DONT_UNROLL = 2;

    OpLoopMerge() {}

    /** Whether it is marked Unroll. */
    public boolean unroll() {
        return (word(CONTROL) & UNROLL) != 0;
    }

    /** Whether it is marked DontUnroll. */
    public boolean dontUnroll() {
        return (word(CONTROL) & DONT_UNROLL) != 0;
    }

    public Block continueTarget() {
        return blockAt(CONTINUE_TARGET);
    }

    /** A mask: {@code Unroll} is 1, and {@code DontUnroll} 2. */
    public int loopControl() {
        return word(LOOP_CONTROL);
    }

    @Override
    String operandNames() {
        return "mergeBlock,continueTarget,loopControl";
    }

    /** The block with the back edge; null if the continue construct does not lead to one. */
    public @Nullable Block latch() {
        Block header = block();
        Block block = continueTarget();
        if (block == header && !block.successors().contains(header)) {
            block = block.successors().detect(next -> !next.exit());
        }
        for (int steps = block == null ? 0 : block.body().ownSize(); block != null && steps > 0; steps--) {
            if (block.successors().contains(header)) {
                return block;
            }
            block = block.onward();
        }
        return null;
    }
}
