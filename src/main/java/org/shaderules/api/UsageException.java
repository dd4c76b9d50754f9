package org.shaderules.api;

/** The caller asked for a set, an option, a limit, a value or a conversion that does not exist, or its listener threw. */
public final class UsageException extends ShaderulesException {
    UsageException(Place place, String reason) {
        super(place, reason, null);
    }

    UsageException(Place place, String reason, Throwable cause) {
        super(place, reason, cause);
    }
}
