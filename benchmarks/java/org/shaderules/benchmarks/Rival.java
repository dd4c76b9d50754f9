package org.shaderules.benchmarks;

/** What a pass over the inputs is timed against. */
public enum Rival {
    /** spirv-opt doing the same job, or glslang or Tint parsing the text. */
    PEER,
    /** The same rules on the same kind of input, ten times as large. */
    TEN_TIMES_THE_INPUT,
    /** The same pass on one thread, while ours gets two. */
    ONE_THREAD,
    /** Nothing, which suits a profiler. */
    NOBODY
}
