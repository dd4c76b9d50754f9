package org.shaderules.source;

import java.util.List;
import java.util.stream.Collectors;

/** A type known only by its name and arguments: a sampler, a texture, an atomic, an extension's type. */
public record OpaqueType(String name, List<Type> arguments) implements Type {
    /** The type of whatever we cannot type, such as a call to a builtin of some unknown extension. */
    public static final OpaqueType UNKNOWN = new OpaqueType("unknown");

    public OpaqueType(String name) {
        this(name, List.of());
    }

    @Override
    public boolean opaque() {
        return true;
    }

    @Override
    public String toString() {
        return arguments.isEmpty()
                ? name
                : arguments.stream().map(Type::toString).collect(Collectors.joining(", ", name + "<", ">"));
    }
}
