package org.shaderules.wgsl.types;

import org.jspecify.annotations.Nullable;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Scalar;
import org.shaderules.source.Space;
import org.shaderules.source.Type;

/** What the arguments of one call have made of an overload's variables. */
final class Bindings {
    /** {@code T}. */
    @Nullable
    Scalar scalar;

    /** The width that {@code ?} stands for; 0 until it is known. */
    int width;

    /** {@code A}, or the argument that matched {@code mat}. */
    Type any = OpaqueType.UNKNOWN;

    Type template = OpaqueType.UNKNOWN;
    Space space = Space.OTHER;
    String access = "read_write";

    boolean bind(Scalar found) {
        Scalar common = scalar == null ? found : Conversions.common(scalar, found);
        if (common != null) {
            scalar = common;
        }
        return common != null;
    }
}
