package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/**
 * A type as it is written. Its children are the attributes of a WGSL result, the {@link Struct} that it defines in GLSL,
 * template arguments, and array sizes.
 */
public final class TypeName extends SourceNode implements Named {
    private final String written;
    private Type type = OpaqueType.UNKNOWN;
    private @Nullable Declaration target;

    public TypeName(String name) {
        written = name;
    }

    /** Gives it its whole type, and the struct or alias that its name stands for, unless it defines that struct itself. */
    @Internal
    public void resolve(Type type, @Nullable Declaration target) {
        this.type = type;
        this.target = target;
    }

    public String name() {
        return target == null ? written : target.name();
    }

    public Type type() {
        return type;
    }

    public @Nullable Struct definition() {
        return child(Struct.class);
    }

    @Override
    @Internal
    public @Nullable Declaration named() {
        return target;
    }

    @Override
    @Internal
    public int nameToken() {
        int token = firstToken;
        for (SourceNode child = firstChild; child instanceof Attribute; child = child.nextSibling) {
            token = child.slotLast + 1;
        }
        return token;
    }

    @Override
    protected SourceNode blank() {
        TypeName copy = new TypeName(written);
        copy.resolve(type, target);
        return copy;
    }

    @Override
    public String toString() {
        return name();
    }
}
