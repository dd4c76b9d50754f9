package org.shaderules.wgsl.uniformity;

/** An edit that a function is analysed as having had. Each only adds edges to the function's graph. */
enum Supposition {
    NONE,
    /** Each return sets a flag and breaks out or runs on, and what follows is guarded by the flag. */
    ONE_EXIT,
    /** The result and whatever is written through pointers are returned as one value. */
    JOINED_OUTPUTS
}
