package org.shaderules.source;

import java.util.Objects;

/** Two to four scalars. There is one instance of each, so {@code ==} compares them too. */
public final class VectorType implements Type {
    private static final VectorType[] ALL = new VectorType[Scalar.values().length * 3];

    static {
        for (Scalar scalar : Scalar.values()) {
            for (int size = 2; size <= 4; size++) {
                ALL[slot(scalar, size)] = new VectorType(scalar, size);
            }
        }
    }

    private final Scalar scalar;
    private final int size;

    private VectorType(Scalar scalar, int size) {
        this.scalar = scalar;
        this.size = size;
    }

    public static VectorType of(Scalar scalar, int size) {
        return ALL[slot(scalar, size)];
    }

    @SuppressWarnings("EnumOrdinal") // an index into a table built from the same enum
    static int slot(Scalar scalar, int size) {
        return scalar.ordinal() * 3 + Objects.checkIndex(size - 2, 3);
    }

    @Override
    public Scalar scalar() {
        return scalar;
    }

    public int size() {
        return size;
    }

    @Override
    public String toString() {
        return "vec" + size + "<" + scalar + ">";
    }
}
