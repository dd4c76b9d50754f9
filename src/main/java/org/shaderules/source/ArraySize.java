package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** GLSL's {@code [size]} or {@code []}, after a type or a variable's name. */
public final class ArraySize extends SourceNode {
    public ArraySize(@Nullable Expression size) {
        add(size);
    }

    public @Nullable Expression size() {
        return (Expression) firstChild;
    }

    @Override
    protected SourceNode blank() {
        return new ArraySize(null);
    }
}
