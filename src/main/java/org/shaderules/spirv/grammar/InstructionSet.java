package org.shaderules.spirv.grammar;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The core instructions, or an extended set. There is one object for each. */
public final class InstructionSet {
    private static final int DIRECT_NUMBERS = 1 << 13;

    private final @Nullable InstructionSet core;
    private final boolean nonSemantic;
    private final Entries<Opcode> opcodes;
    /** Spares the search. Threads share it without a lock, as an opcode has only final fields. */
    private final @Nullable Opcode[] direct = new Opcode[DIRECT_NUMBERS];

    private final Map<String, Row> kindRows = new HashMap<>();
    private final Map<String, OperandKind> kinds = new HashMap<>();

    InstructionSet(String tableName, @Nullable InstructionSet core) {
        this.core = core;
        nonSemantic = tableName.startsWith("nonsemantic.");
        String table = Row.readTable(tableName);
        opcodes = new Entries<>(Row.first(table, "op").run("op"), new Opcode[0]) {
            @Override
            Opcode parse(Row row) {
                return new Opcode(row, InstructionSet.this);
            }
        };
        for (int at = table.indexOf("\nkind\t"); at >= 0; at = table.indexOf("\nkind\t", at + 1)) {
            Row row = new Row(table, at + 1);
            kindRows.put(row.field(1), row);
        }
    }

    public @Nullable Opcode opcode(int number) {
        if (number < 0 || number >= DIRECT_NUMBERS) {
            return opcodes.numbered(number);
        }
        Opcode opcode = direct[number];
        if (opcode == null) {
            opcode = opcodes.numbered(number);
            direct[number] = opcode;
        }
        return opcode;
    }

    /** By its name or an alias. */
    public @Nullable Opcode opcode(String name) {
        return opcodes.named(name);
    }

    /** Parses the whole table. */
    public List<Opcode> opcodes() {
        return opcodes.all();
    }

    /** Aliases included. */
    public Set<String> opcodeNames() {
        return opcodes.names();
    }

    /** A kind of this set's own, or else of the core grammar. */
    public synchronized OperandKind kind(String name) {
        OperandKind kind = kinds.get(name);
        if (kind == null) {
            Row row = kindRows.get(name);
            kind = row == null ? Objects.requireNonNull(core, name).kind(name) : new OperandKind(row, this);
            kinds.put(name, kind);
        }
        return kind;
    }

    /** Whether later revisions may add instructions and operands, all of which are then ids. */
    public boolean isNonSemantic() {
        return nonSemantic;
    }

    boolean isExtended() {
        return core != null;
    }
}
