package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** A member of a struct or an interface block. References name those of a GLSL block that has no instance name. */
public final class Field extends Variable {
    /** The space is that of its interface block, or else {@link Space#FUNCTION}. */
    public Field(String name, Space space, Type type) {
        super(name, Kind.VAR, space, type);
    }

    public @Nullable Struct struct() {
        return enclosing(Struct.class);
    }

    @Override
    protected SourceNode blank() {
        return new Field(name, space(), type());
    }
}
