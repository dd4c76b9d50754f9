package org.shaderules.source;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A type known only by its name and arguments: a sampler, a texture, an atomic, an extension's type. */
public record OpaqueType(String name, List<Type> arguments) implements Type {
    /** The type of whatever we cannot type, such as a call to a builtin of some unknown extension. */
    public static final OpaqueType UNKNOWN = new OpaqueType("unknown");

    public OpaqueType(String name) {
        this(name, List.of());
    }

    /** Whether it is a handle that a callee shares with its caller, rather than a value that it gets a copy of. */
    public boolean byReference() {
        return Stream.of(
                        "sampler",
                        "image",
                        "texture",
                        "subpass",
                        "rayQuery",
                        "hitObject",
                        "accelerationStructure",
                        "atomic")
                .anyMatch(name::contains);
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
