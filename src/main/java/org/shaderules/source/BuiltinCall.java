package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** A call to a function of the language, or to one that we do not know. A template argument is its first child. */
public final class BuiltinCall extends Invocation {
    private Builtin builtin;

    /** The arguments are added as children. */
    public BuiltinCall(Builtin builtin) {
        this.builtin = builtin;
    }

    public void resolve(Builtin overload, Type result) {
        builtin = overload;
        setType(result);
    }

    public Builtin builtin() {
        return builtin;
    }

    public String name() {
        return builtin.name();
    }

    public Effect effect() {
        return builtin.effect();
    }

    /** The argument that gives the level of detail to sample at; null if there is none. */
    public @Nullable Expression lod() {
        if (name().equals("textureSampleLevel")) {
            Expression texture = first();
            return argument(
                    texture != null
                                    && texture.type() instanceof OpaqueType type
                                    && type.name().endsWith("_array")
                            ? 4
                            : 3);
        }
        boolean samples =
                name().startsWith("texture") || name().startsWith("shadow") || name().startsWith("sparseTexture");
        return samples && name().contains("Lod") && !name().contains("Query") ? third() : null;
    }

    @Override
    public Mode modeOf(Expression argument) {
        // An unknown builtin claims every argument, but can write only those that name a variable.
        return builtin.outputs() == 0 || argument.root() == null ? Mode.IN : builtin.mode(positionOf(argument));
    }

    @Override
    protected SourceNode blank() {
        return new BuiltinCall(builtin);
    }

    @Override
    public String toString() {
        return "call to " + name();
    }
}
