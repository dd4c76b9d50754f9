package org.shaderules.spirv.grammar;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A kind of operand, such as {@code IdRef} or {@code Decoration}. There is one object for each. */
public final class OperandKind {
    private final Row row;
    private final InstructionSet set;
    private final String name;
    private final Category category;
    private final List<OperandKind> bases;
    private final boolean parameterised;
    private volatile @Nullable Entries<Enumerant> enumerants;

    OperandKind(Row row, InstructionSet set) {
        this.row = row;
        this.set = set;
        name = row.field(1);
        category = Category.of(name, row.field(2));
        List<String> parts = row.list(3);
        if (parts.isEmpty()) {
            bases = List.of();
        } else {
            // The grammar calls a switch's case values integers, but they are as wide as its selector.
            String first = name.equals("PairLiteralIntegerIdRef") ? "LiteralContextDependentNumber" : parts.get(0);
            bases = List.of(set.kind(first), set.kind(parts.get(1)));
        }
        parameterised = Boolean.parseBoolean(row.field(4));
    }

    public String name() {
        return name;
    }

    public Category category() {
        return category;
    }

    /** The two halves of a pair. */
    public List<OperandKind> bases() {
        return bases;
    }

    /** Whether any of its enumerants takes parameters. */
    public boolean isParameterised() {
        return parameterised;
    }

    /** For a mask, {@code value} is one bit or zero. */
    public @Nullable Enumerant enumerant(int value) {
        return entries().numbered(value);
    }

    /** By its name or an alias. */
    public @Nullable Enumerant enumerant(String name) {
        return entries().named(name);
    }

    public List<Enumerant> enumerants() {
        return entries().all();
    }

    /** Aliases included. */
    public Set<String> enumerantNames() {
        return entries().names();
    }

    @Override
    public String toString() {
        return name;
    }

    private Entries<Enumerant> entries() {
        Entries<Enumerant> entries = enumerants;
        return entries == null ? index() : entries;
    }

    private synchronized Entries<Enumerant> index() {
        Entries<Enumerant> entries = enumerants;
        if (entries == null) {
            entries = new Entries<>(row.next().run("value"), new Enumerant[0]) {
                @Override
                Enumerant parse(Row value) {
                    return new Enumerant(value, set);
                }
            };
            enumerants = entries;
        }
        return entries;
    }
}
