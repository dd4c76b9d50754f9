package org.shaderules.glsl.types;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the tables of builtins, whose lines are {@code left = right}. */
final class Table {
    record Row(String left, String right) {}

    private Table() {}

    static List<Row> rows(String resource) {
        List<Row> rows = new ArrayList<>();
        try (InputStream in = Objects.requireNonNull(Table.class.getResourceAsStream(resource))) {
            for (String line : new String(in.readAllBytes(), US_ASCII).split("\n", -1)) {
                int equals = line.indexOf(" = ");
                if (equals > 0 && !line.startsWith("#")) {
                    rows.add(new Row(
                            line.substring(0, equals),
                            line.substring(equals + 3).strip()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rows;
    }

    /** The names in a list, with {@code a{b,c}} spelled out. */
    static List<String> names(String list) {
        List<String> names = new ArrayList<>();
        for (String name : list.split(" ", -1)) {
            int open = name.indexOf('{');
            int close = name.indexOf('}');
            if (open < 0) {
                names.add(name);
                continue;
            }
            for (String choice : name.substring(open + 1, close).split(",", -1)) {
                names.add(name.substring(0, open) + choice + name.substring(close + 1));
            }
        }
        return names;
    }
}
