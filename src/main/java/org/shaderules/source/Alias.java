package org.shaderules.source;

import java.util.Objects;

/** WGSL's {@code alias}. Its child is a type name. */
public final class Alias extends Declaration {
    public Alias(String name) {
        super(name);
    }

    public TypeName typeName() {
        return Objects.requireNonNull(child(TypeName.class));
    }

    @Override
    protected SourceNode blank() {
        return new Alias(name);
    }
}
