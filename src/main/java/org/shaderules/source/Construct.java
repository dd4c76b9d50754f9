package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** A constructor or a conversion, {@code T(a, b)}; with no type name, GLSL's initialiser list {@code {a, b}}. */
public final class Construct extends Invocation {
    /** The arguments are added as children. */
    public Construct(@Nullable TypeName typeName) {
        add(typeName);
        if (typeName != null) {
            setType(typeName.type());
        }
    }

    public @Nullable TypeName typeName() {
        return firstChild instanceof TypeName name ? name : null;
    }

    @Override
    public Mode modeOf(Expression argument) {
        return Mode.IN;
    }

    @Override
    protected SourceNode blank() {
        return new Construct(null);
    }
}
