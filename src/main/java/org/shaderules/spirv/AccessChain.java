package org.shaderules.spirv;

import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;

/** An OpAccessChain or OpInBoundsAccessChain. */
public abstract class AccessChain extends Instruction {
    AccessChain() {}

    public abstract Instruction base();

    public abstract ListIterable<Instruction> indexes();

    /** Each index with the type that it picks from, for a pattern's {@code from}. */
    public final ListIterable<AccessStep> steps() {
        MutableList<AccessStep> steps = FastList.newList();
        ListIterable<Instruction> indexes = indexes();
        Type pointer = base().type();
        Type container = pointer == null ? null : pointer.pointee();
        for (int at = 0; at < indexes.size() && container != null; at++) {
            steps.add(new AccessStep(this, Pointers.FIRST_INDEX + at, container));
            Number member = indexes.get(at).constantValue();
            container = container.part(member == null ? 0 : member.intValue());
        }
        return steps;
    }
}
