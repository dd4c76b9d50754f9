package org.shaderules.ir;

/** A node that remembers where a listener keeps it, since looking up each report by identity would miss the cache. */
@Internal
public abstract class Seated implements Node {
    private int seat;

    /** It may date from an earlier listener, so check who sits there. */
    @Internal
    public final int seat() {
        return seat;
    }

    @Internal
    public final void takeSeat(int seat) {
        this.seat = seat;
    }
}
