package org.shaderules.api;

import org.jspecify.annotations.Nullable;

/** One shader could not be rewritten: it is unreadable, malformed or past a limit, or the thread was interrupted. */
public final class ShaderException extends ShaderulesException {
    ShaderException(Place place, String reason, @Nullable Throwable cause) {
        super(place, reason, cause);
    }
}
