package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** Memory, and the pointer to it. */
public final class OpVariable extends Instruction {
    public static final int STORAGE_CLASS = 3;
    public static final int INITIALIZER = 4;

    OpVariable() {}

    public String storageClass() {
        return enumerantAt("StorageClass", STORAGE_CLASS);
    }

    public @Nullable Instruction initializer() {
        return wordCount() > INITIALIZER ? operandAt(INITIALIZER) : null;
    }

    /** Whether it belongs to a function. */
    public boolean local() {
        return function != null;
    }

    /** The type of what it holds. */
    public Type pointee() {
        return operandAt(1, OpTypePointer.class, "a pointer type").pointee();
    }
}
