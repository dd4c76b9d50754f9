package org.shaderules.ir;

import java.util.function.IntSupplier;

/**
 * How large a function is now. It is a fact apart from the function because it changes with nearly every edit, which
 * only the rules that ask for it should pay for.
 */
public final class Size implements Node {
    private final Routine routine;
    private final IntSupplier count;

    public Size(Routine routine, IntSupplier count) {
        this.routine = routine;
        this.count = count;
    }

    public Routine routine() {
        return routine;
    }

    /** Instructions in SPIR-V; statements and expressions in source. */
    public int count() {
        return count.getAsInt();
    }

    @Override
    public Origin origin() {
        return routine.origin();
    }
}
