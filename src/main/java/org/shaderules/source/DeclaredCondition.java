package org.shaderules.source;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A GLSL loop's condition that declares a variable, as in {@code while (bool more = next())}. */
public final class DeclaredCondition extends Expression {
    public DeclaredCondition(@Nullable Declare declare) {
        add(declare);
        setType(Scalar.BOOL);
    }

    public Declare declare() {
        return Objects.requireNonNull(child(Declare.class));
    }

    @Override
    protected SourceNode blank() {
        return new DeclaredCondition(null);
    }
}
