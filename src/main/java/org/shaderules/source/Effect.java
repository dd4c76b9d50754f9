package org.shaderules.source;

/** What a builtin does besides giving its result and its outputs. */
public enum Effect {
    NONE,
    /** Reads memory that can change. */
    READS,
    /** Depends on which invocations run it, so it must not move into or out of control flow. */
    CONVERGENT,
    /** Writes memory, synchronises or emits; also whatever we do not know. */
    WRITES
}
