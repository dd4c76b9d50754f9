package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/**
 * The constructs around a block, each named by its header. A header lies outside its own construct.
 *
 * @param construct the innermost of any kind
 * @param breakTarget the farthest that one branch may leave: the innermost loop, or else the innermost switch
 */
public record Nesting(@Nullable Block construct, @Nullable Block breakTarget, boolean inContinueConstruct) {
    public static final Nesting OUTERMOST = new Nesting(null, null, false);

    /** The nesting of the blocks under {@code header}, which itself has this one. */
    public Nesting inside(Block header) {
        boolean breakable = header.loopHeader()
                || (header.terminator() instanceof OpSwitch && (breakTarget == null || !breakTarget.loopHeader()));
        return new Nesting(header, breakable ? header : breakTarget, inContinueConstruct);
    }

    public Nesting asContinueConstruct() {
        return new Nesting(construct, breakTarget, true);
    }
}
