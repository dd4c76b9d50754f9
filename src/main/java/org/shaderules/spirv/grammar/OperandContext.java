package org.shaderules.spirv.grammar;

import org.jspecify.annotations.Nullable;

/** The two things that an instruction's words do not say about its operands. Either id may be undefined. */
public interface OperandContext {
    /** The words in each case value of an {@code OpSwitch} on this value: 2 for 64 bits, else 1. */
    int selectorWords(int selectorId);

    /** What {@link Grammar#extendedSet} gives for the {@code OpExtInstImport} with this result. */
    @Nullable
    InstructionSet importedSet(int importId);
}
