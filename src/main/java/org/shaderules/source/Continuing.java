package org.shaderules.source;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** WGSL's {@code continuing}: the last statement in the body of its loop, whose declarations it sees. */
public final class Continuing extends Statement {
    public Continuing(@Nullable Block body) {
        add(body);
    }

    public Block body() {
        return (Block) Objects.requireNonNull(lastChild);
    }

    @Override
    protected SourceNode blank() {
        return new Continuing(null);
    }
}
