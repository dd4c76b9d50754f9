package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/**
 * An array.
 *
 * @param length {@link #UNKNOWN_LENGTH} if it is not a number that we can work out
 * @param size the expression that gives such a length, if there is one; null whenever the length is known
 */
public record ArrayType(Type element, int length, @Nullable Expression size) implements Type {
    public static final int UNKNOWN_LENGTH = -1;

    public ArrayType(Type element, int length) {
        this(element, length, null);
    }

    @Override
    public boolean isAbstract() {
        return element.isAbstract();
    }

    @Override
    public boolean opaque() {
        return (length == UNKNOWN_LENGTH && size == null) || element.opaque();
    }

    @Override
    public String toString() {
        return "array<" + element + (length == UNKNOWN_LENGTH ? "" : ", " + length) + ">";
    }
}
