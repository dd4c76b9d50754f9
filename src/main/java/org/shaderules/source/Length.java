package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** GLSL's {@code base.length()}. */
public final class Length extends Expression {
    public Length(@Nullable Expression base) {
        add(base);
        setType(Scalar.I32);
    }

    public Expression base() {
        return operand(firstChild);
    }

    @Override
    protected SourceNode blank() {
        return new Length(null);
    }
}
