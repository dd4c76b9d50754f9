package org.shaderules.api;

/** The caller asked for something that does not exist: a set, an option, a limit, a value or a conversion. */
public final class UsageException extends ShaderulesException {
    UsageException(Place place, String reason) {
        super(place, reason, null);
    }
}
