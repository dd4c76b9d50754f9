package org.shaderules.glsl.types;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.shaderules.source.Effect;

/** The table of builtin functions. A function's signatures are read when a shader first calls it. */
public final class BuiltinFunctions {
    private static final Map<String, Table.Row> ROWS = new HashMap<>(2048);
    private static final Map<String, List<Signature>> READ = new ConcurrentHashMap<>();

    static {
        for (Table.Row row : Table.rows("functions.txt")) {
            for (String name : Table.names(row.left().substring(row.left().indexOf(' ') + 1))) {
                ROWS.put(name, row);
            }
        }
    }

    private BuiltinFunctions() {}

    public static boolean contains(String name) {
        return ROWS.containsKey(name);
    }

    static List<Signature> signatures(String name) {
        List<Signature> known = READ.get(name);
        Table.Row row = known == null ? ROWS.get(name) : null;
        if (row == null) {
            return known == null ? List.of() : known;
        }
        Effect effect =
                Effect.valueOf(row.left().substring(0, row.left().indexOf(' ')).toUpperCase(Locale.ROOT));
        List<Signature> signatures = new ArrayList<>();
        for (String text : row.right().split("\\|", -1)) {
            signatures.add(new Signature(name, effect, text.strip()));
        }
        READ.put(name, signatures);
        return signatures;
    }
}
