package org.shaderules.spirv.grammar;

import java.util.List;

/** Something with a name and a number, which operands may follow. There is one object for each. */
public abstract sealed class Entry permits Opcode, Enumerant {
    final Row row;
    private final int number;
    private final String name;
    private final List<Operand> operands;

    Entry(Row row, InstructionSet set) {
        this.row = row;
        number = row.number();
        name = row.name();
        operands = row.operands(set);
    }

    public final int number() {
        return number;
    }

    public final String name() {
        return name;
    }

    /** Its other names, mostly from the extensions that it came from. */
    public final List<String> aliases() {
        return row.aliases();
    }

    /** An opcode's operands, the result type and result included; an enumerant's parameters. */
    public final List<Operand> operands() {
        return operands;
    }

    public final Requirements requirements() {
        return row.requirements();
    }

    @Override
    public final String toString() {
        return name;
    }
}
