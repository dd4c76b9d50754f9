package org.shaderules.api;

import org.jspecify.annotations.Nullable;

/** A rule set is at fault: it does not compile, throws, breaks the shader or never settles. */
public final class RuleException extends ShaderulesException {
    RuleException(Place place, String reason, @Nullable Throwable cause) {
        super(place, reason, cause);
    }
}
