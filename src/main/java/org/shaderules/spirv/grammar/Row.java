package org.shaderules.spirv.grammar;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A line of a table. The head of each table names the fields. */
record Row(String table, int start) {
    private static final int FIRST_OPERAND = 9;

    static String readTable(String name) {
        try (InputStream in = Row.class.getResourceAsStream(name + ".tsv")) {
            return new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Row first(String table, String tag) {
        return new Row(table, table.indexOf("\n" + tag + "\t") + 1);
    }

    int number() {
        int from = table.indexOf('\t', start) + 1;
        return Integer.parseUnsignedInt(table, from, table.indexOf('\t', from), 10);
    }

    String name() {
        return field(2);
    }

    List<String> aliases() {
        return list(3);
    }

    Requirements requirements() {
        return new Requirements(version(5, Requirements.FIRST), version(6, Requirements.NEVER), list(7), list(8));
    }

    List<Operand> operands(InstructionSet set) {
        String[] fields = table.substring(start, table.indexOf('\n', start)).split("\t", -1);
        Operand[] operands = new Operand[fields.length - FIRST_OPERAND];
        for (int i = 0; i < operands.length; i++) {
            String[] parts = fields[FIRST_OPERAND + i].split(":", 3);
            operands[i] = new Operand(set.kind(parts[0]), Quantifier.of(parts[1]), parts[2]);
        }
        return List.of(operands);
    }

    String field(int index) {
        int from = start;
        for (int i = 0; i < index; i++) {
            from = table.indexOf('\t', from) + 1;
        }
        int to = from;
        while (table.charAt(to) != '\t' && table.charAt(to) != '\n') {
            to++;
        }
        return table.substring(from, to);
    }

    List<String> list(int index) {
        String items = field(index);
        return items.isEmpty() ? List.of() : List.of(items.split(" ", -1));
    }

    /** This row and the following ones, for as long as they have the tag. */
    List<Row> run(String tag) {
        List<Row> rows = new ArrayList<>();
        for (Row row = this; table.startsWith(tag, row.start); row = row.next()) {
            rows.add(row);
        }
        return rows;
    }

    Row next() {
        return new Row(table, table.indexOf('\n', start) + 1);
    }

    private int version(int index, int unstated) {
        String version = field(index);
        if (version.isEmpty()) {
            return unstated;
        }
        return version.equals("None")
                ? Requirements.NEVER
                : Requirements.version(version.charAt(0) - '0', Integer.parseInt(version.substring(2)));
    }
}
