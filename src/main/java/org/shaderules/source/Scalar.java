package org.shaderules.source;

/** The types of one number or truth value, and {@code void}. */
public enum Scalar implements Type {
    VOID(0),
    BOOL(1),
    I8(8),
    U8(8),
    I16(16),
    U16(16),
    I32(32),
    U32(32),
    I64(64),
    U64(64),
    F16(16),
    F32(32),
    F64(64),
    ABSTRACT_INT(64),
    ABSTRACT_FLOAT(64);

    private final int bits;

    Scalar(int bits) {
        this.bits = bits;
    }

    @Override
    public Scalar scalar() {
        return this;
    }

    public int bits() {
        return bits;
    }

    public boolean floating() {
        return this == F16 || this == F32 || this == F64 || this == ABSTRACT_FLOAT;
    }

    public boolean integer() {
        return this != VOID && this != BOOL && !floating();
    }

    public boolean unsigned() {
        return this == U8 || this == U16 || this == U32 || this == U64;
    }
}
