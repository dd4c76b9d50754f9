package org.shaderules.wgsl.types;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.BuiltinCall;

/** The builtin functions of {@code builtins.txt}. A name's signatures are parsed when it is first called. */
public final class BuiltinTable {
    private static final String[] LINES = read().split("\n", -1);

    /** For each name, the lines that name it. */
    private static final MutableMap<String, List<Integer>> HEADS = new UnifiedMap<>(256);

    private static final Map<String, List<Overload>> PARSED = new ConcurrentHashMap<>();

    static {
        for (int i = 0; i < LINES.length; i++) {
            if (!LINES[i].isEmpty() && Character.isLetter(LINES[i].charAt(0))) {
                for (String name : LINES[i].substring(0, LINES[i].indexOf(':')).split(" ", -1)) {
                    HEADS.getIfAbsentPut(name, new FastList<>(1)).add(i);
                }
            }
        }
    }

    private BuiltinTable() {}

    private static String read() {
        try (InputStream table = Objects.requireNonNull(BuiltinTable.class.getResourceAsStream("builtins.txt"))) {
            return new String(table.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Set<String> names() {
        return HEADS.keySet();
    }

    public static boolean has(String name) {
        return HEADS.containsKey(name);
    }

    /** The overload that a call was resolved to; null for a function that the table lacks. */
    @SuppressWarnings("ReferenceEquality") // overloads that differ in their traits may have equal builtins
    public static @Nullable Overload of(BuiltinCall call) {
        for (Overload overload : overloads(call.name())) {
            if (overload.builtin() == call.builtin()) {
                return overload;
            }
        }
        return null;
    }

    static List<Overload> overloads(String name) {
        List<Overload> overloads = PARSED.get(name);
        if (overloads != null || !has(name)) {
            return overloads == null ? List.of() : overloads;
        }
        PARSED.putIfAbsent(name, parse(name));
        return overloads(name);
    }

    private static List<Overload> parse(String name) {
        List<Overload> overloads = new FastList<>();
        for (int head : HEADS.getOrDefault(name, List.of())) {
            Set<Trait> traits = EnumSet.noneOf(Trait.class);
            for (String word :
                    LINES[head].substring(LINES[head].indexOf(':') + 1).strip().split(" ", -1)) {
                if (!word.isEmpty()) {
                    traits.add(Trait.valueOf(word.toUpperCase(Locale.ROOT)));
                }
            }
            for (int i = head + 1; LINES[i].startsWith(" "); i++) {
                overloads.add(new Overload(name, traits, LINES[i].strip()));
            }
        }
        return overloads;
    }
}
