package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A statement, or at module scope a {@link Declare}, a {@link Verbatim} or an {@link Empty}. */
public abstract class Statement extends SourceNode {
    List<Remark> remarks = List.of();

    /** The block that it stands in; null in a loop's header and at module scope. */
    public final @Nullable Block block() {
        return parent instanceof Block block ? block : null;
    }

    public final @Nullable Statement next() {
        return parent instanceof Block && nextSibling instanceof Statement next ? next : null;
    }

    public final @Nullable Statement previous() {
        return parent instanceof Block && previousSibling instanceof Statement previous ? previous : null;
    }

    /** The statement around it, not counting the blocks that are the bodies of such statements; null at the top level. */
    public final @Nullable Statement owner() {
        for (SourceNode node = parent; node != null; node = node.parent) {
            if (node instanceof Statement statement && (!(node instanceof Block) || node.parent instanceof Block)) {
                return statement;
            }
        }
        return null;
    }

    /** The loop or switch that a {@code break} here would leave. */
    public final @Nullable Statement breakTarget() {
        Statement around = owner();
        while (around != null && !(around instanceof Loop || around instanceof Switch)) {
            around = around.owner();
        }
        return around;
    }

    /** Whether it is a return or holds one. */
    public final boolean mayReturn() {
        SourceNode node = this;
        while (node != null && !(node instanceof Return)) {
            node = node instanceof Expression ? node.skipping(this) : node.following(this);
        }
        return node != null;
    }

    /** Whether the statement after it can run, as far as its shape tells. */
    public boolean completes() {
        return !(this instanceof Return || this instanceof Break || this instanceof Continue);
    }

    /** Whether a {@code break} belongs to this loop or switch. */
    final boolean brokenOutOf() {
        SourceNode node = firstChild;
        while (node != null && !(node instanceof Break || node instanceof BreakIf)) {
            boolean inner = node instanceof Expression || node instanceof Loop || node instanceof Switch;
            node = inner ? node.skipping(this) : node.following(this);
        }
        return node != null;
    }

    /** Comments from elsewhere that are printed above it. */
    @Internal
    public final List<Remark> remarks() {
        return remarks;
    }
}
