package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shader's own names that are visible at some place. */
public interface Scope {
    /** The variable, struct, alias or function with this name; null if it is the language's own or unknown. */
    @Nullable
    Declaration find(String name);

    /** Every function with this name. */
    List<Function> overloads(String name);
}
