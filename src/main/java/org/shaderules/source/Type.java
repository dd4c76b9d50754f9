package org.shaderules.source;

import org.jspecify.annotations.Nullable;

/** The type of a value or a variable. Types compare with {@code equals}. */
public sealed interface Type permits Scalar, VectorType, MatrixType, ArrayType, PointerType, OpaqueType, Struct {
    /** The scalar of a scalar, vector or matrix; otherwise null. */
    default @Nullable Scalar scalar() {
        return null;
    }

    /** Whether it is, or is made of, WGSL's abstract numbers. */
    default boolean isAbstract() {
        Scalar scalar = scalar();
        return scalar == Scalar.ABSTRACT_INT || scalar == Scalar.ABSTRACT_FLOAT;
    }

    /** Whether it is, or holds, something that cannot be copied: a texture, a sampler, an array of no known length. */
    default boolean opaque() {
        return false;
    }
}
