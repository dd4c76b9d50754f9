package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** A node with a token that spells the name of a declaration, and so follows it when it is renamed. */
public interface Named {
    /** The declaration; null if the name is the language's own. */
    @Nullable
    Declaration named();

    /** The token that spelled the name. */
    int nameToken();
}
