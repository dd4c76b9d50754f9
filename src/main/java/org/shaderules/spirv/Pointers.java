package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** Questions about the memory that a pointer leads to. */
public final class Pointers {
    public static final int BASE = 3;
    public static final int FIRST_INDEX = 4;
    /** Beyond this many links a pointer counts as unknown, so that no chain, or cycle, costs more. */
    private static final int LONGEST_WALK = 256;

    private Pointers() {}

    public static boolean isChain(Instruction pointer) {
        return pointer instanceof OpAccessChain || pointer instanceof OpInBoundsAccessChain;
    }

    /** The variable that the pointer points into, if access chains and copies alone lead there. */
    public static @Nullable OpVariable variable(Instruction pointer) {
        return root(pointer) instanceof OpVariable variable ? variable : null;
    }

    /** Where access chains and copies lead back to. */
    static Instruction root(Instruction pointer) {
        Instruction root = pointer;
        for (int steps = 0; steps < LONGEST_WALK && (isChain(root) || root instanceof OpCopyObject); steps++) {
            root = root.operandAt(BASE);
        }
        return root;
    }

    static boolean mayBeVolatile(Instruction pointer) {
        OpVariable variable = variable(pointer);
        return variable == null
                || variable.hasDecoration("Volatile")
                || (pointer.module().annotations().anyVolatileMember()
                        && !variable.local()
                        && variable.word(OpVariable.STORAGE_CLASS) != OpVariable.PRIVATE
                        && element(variable.pointee()) instanceof OpTypeStruct);
    }

    /** How many of a chain's indexes, from the first on, are constants within bounds. */
    public static int leadingConstants(Instruction chain) {
        Type base = chain.operandAt(BASE).type();
        Type type = base == null ? null : base.pointee();
        int position = FIRST_INDEX;
        for (; type != null && position < chain.wordCount(); position++) {
            Number index = chain.operandAt(position).constantValue();
            if (index == null || index.longValue() < 0 || index.longValue() >= type.size()) {
                break;
            }
            type = type.part(index.intValue());
        }
        return position - FIRST_INDEX;
    }

    /** The type, without the arrays around it. */
    public static Type element(Type type) {
        Type inner = type;
        while (inner instanceof OpTypeArray || inner instanceof OpTypeRuntimeArray) {
            inner = inner.typeAt(2);
        }
        return inner;
    }
}
