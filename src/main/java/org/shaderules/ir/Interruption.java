package org.shaderules.ir;

/** How a caller stops a rewrite that takes too long. */
public final class Interruption {
    private Interruption() {}

    /** Ends the rewrite if its thread has been interrupted, which the thread stays. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Fault(Origin.UNKNOWN, "interrupted");
        }
    }
}
