package org.shaderules.source.facts;

import org.jspecify.annotations.Nullable;
import org.shaderules.source.Function;
import org.shaderules.source.Return;
import org.shaderules.source.Variable;

/**
 * The one exit that a function is being given.
 *
 * @param result null if the function has none
 * @param closing the return at its end; null if it has no result
 * @param returns how many returns it had
 */
public record Exit(
        Function function,
        @Nullable Variable result,
        @Nullable Return closing,
        int returns) {}
