package org.shaderules.spirv.grammar;

/** One value of an enumeration, or one bit of a mask. */
public final class Enumerant extends Entry {
    Enumerant(Row row, InstructionSet set) {
        super(row, set);
    }
}
