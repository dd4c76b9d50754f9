package org.shaderules.compare.timing;

import org.jspecify.annotations.Nullable;

/** A timing could not be started or finished. The message is ready to show. */
public final class TimingException extends RuntimeException {
    public TimingException(String reason, @Nullable Throwable cause) {
        super("timing failed: " + reason, cause);
    }
}
