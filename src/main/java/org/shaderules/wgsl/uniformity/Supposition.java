package org.shaderules.wgsl.uniformity;

/** An edit that a module is analysed as having had. Each only adds edges to the graphs. */
enum Supposition {
    NONE,
    /** Each return sets a flag and breaks out or runs on, and what follows is guarded by the flag. */
    ONE_EXIT,
    /** The result and whatever is written through pointers are returned as one value. */
    JOINED_OUTPUTS,
    /** The arms of an {@code else if} chain stand side by side, and a flag says whether one has been taken. */
    FLAT_CHAINS
}
