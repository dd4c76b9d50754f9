package org.shaderules.spirv.facts;

import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpStore;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Type;

/**
 * How a local or private variable is used.
 *
 * @param escapes whether anything but plain loads, stores and access chains uses it; if so the counts are incomplete
 * @param wholeAccesses how many of the loads and stores go through no access chain
 * @param indexed whether any access chain leads into it
 * @param constantFirstIndexes whether each chain that starts at it picks one part by a constant within bounds
 * @param constantIndexes whether every index of every chain is a constant within bounds
 * @param described whether debug information names it
 * @param user the function that holds all its uses, if one does
 * @param onlyStore the one store to it, if there is just one and that writes all of it
 */
public record Accesses(
        OpVariable variable,
        boolean escapes,
        int loads,
        int stores,
        int wholeAccesses,
        boolean indexed,
        boolean constantFirstIndexes,
        boolean constantIndexes,
        boolean described,
        @Nullable OpFunction user,
        @Nullable OpStore onlyStore)
        implements Finding {
    @Override
    public Instruction subject() {
        return variable;
    }

    /** The type of what the variable holds. */
    public Type type() {
        return variable.pointee();
    }
}
