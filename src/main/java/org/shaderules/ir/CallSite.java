package org.shaderules.ir;

import org.jspecify.annotations.Nullable;

/** A call to a function that the module declares. */
public interface CallSite extends Node {
    /** The function that holds the call; null in the initialiser of a GLSL global. */
    @Nullable
    Routine caller();

    Routine callee();

    /** The innermost loop that runs it; null outside loops. */
    @Nullable
    Node loop();

    /** Whether the callee can lead to another call of itself. */
    boolean recursive();
}
