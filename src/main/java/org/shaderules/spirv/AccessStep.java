package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/**
 * One index of an access chain.
 *
 * @param position where the index stands in the chain, for {@code edit.setOperand}
 * @param container the type that it picks a part of
 */
public record AccessStep(AccessChain chain, int position, Type container) {
    public Instruction index() {
        return chain.operandAt(position);
    }

    /** Whether the shader can tell how many parts there are to pick from, as it cannot in an open array of descriptors. */
    public boolean bounded() {
        if (container instanceof OpTypeRuntimeArray) {
            AccessStep outer = outer();
            return outer != null
                    && outer.container instanceof OpTypeStruct
                    && chain.typeAt(1).logicalPointer();
        }
        return container.size() > 0 || container instanceof OpTypeArray;
    }

    /** The step that led to its container; null if that is where the pointer began. */
    public @Nullable AccessStep outer() {
        if (position > Pointers.FIRST_INDEX) {
            return chain.steps().get(position - Pointers.FIRST_INDEX - 1);
        }
        return chain.base() instanceof AccessChain earlier ? earlier.steps().getLast() : null;
    }
}
