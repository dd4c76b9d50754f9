package org.shaderules.ir;

import org.jspecify.annotations.Nullable;

/** A function, in either dialect. */
public interface Routine extends Node {
    String name();

    boolean hasBody();

    boolean entryPoint();

    /** The stage that it is an entry point of, such as {@code vertex}, {@code fragment} or {@code compute}; else null. */
    @Nullable
    String stage();

    /** Whether something other than the module's calls can run it: an entry point, an export, a library's function. */
    boolean visibleOutside();

    /** Whether its author asked that calls to it stay calls. */
    boolean noInline();

    /** Whether it has any return other than a single one outside all control flow. */
    boolean returnsEarly();
}
