package org.shaderules.source;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A use of a variable, a parameter or a constant. */
public final class Reference extends Expression implements Named {
    private final String written;
    private @Nullable Variable target;

    public Reference(Variable target) {
        written = target.name();
        resolve(target);
    }

    /** A name that {@link #resolve} must bind before the shader is finished. */
    public Reference(String name) {
        written = name;
    }

    @Internal
    public void resolve(Variable variable) {
        target = variable;
        setType(variable.type());
    }

    public Variable target() {
        return Objects.requireNonNull(target, written);
    }

    public String name() {
        return target == null ? written : target.name();
    }

    @Override
    @Internal
    public @Nullable Declaration named() {
        return target;
    }

    @Override
    @Internal
    public int nameToken() {
        return firstToken;
    }

    @Override
    protected SourceNode blank() {
        return new Reference(target());
    }

    @Override
    public String toString() {
        return name();
    }
}
