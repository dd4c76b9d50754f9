package org.shaderules.spirv;

import org.eclipse.collections.api.list.ListIterable;

/**
 * One index of an access chain.
 *
 * @param position where the index stands in the chain, for {@code edit.setOperand}
 * @param container the type that it picks a part of
 * @param earlier the indices before it
 */
public record AccessStep(int position, Instruction index, Type container, ListIterable<Instruction> earlier) {}
