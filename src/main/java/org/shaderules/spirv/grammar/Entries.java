package org.shaderules.spirv.grammar;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Consecutive rows of a table, each parsed when it is first asked for. */
abstract class Entries<T extends Entry> {
    private final Row[] rows;
    /** Number and row index in one long, sorted. */
    private final long[] byNumber;
    /** Read without a lock, which is safe because an entry has only final fields. */
    private final @Nullable T[] parsed;

    private volatile @Nullable Map<String, Integer> byName;

    Entries(List<Row> found, T[] none) {
        rows = found.toArray(new Row[0]);
        parsed = Arrays.copyOf(none, rows.length);
        byNumber = new long[rows.length];
        for (int i = 0; i < rows.length; i++) {
            byNumber[i] = (long) rows[i].number() << Integer.SIZE | i;
        }
        Arrays.sort(byNumber);
    }

    abstract T parse(Row row);

    final @Nullable T numbered(int number) {
        int found = Arrays.binarySearch(byNumber, (long) number << Integer.SIZE);
        int place = found < 0 ? ~found : found;
        return place < rows.length && byNumber[place] >> Integer.SIZE == number ? at((int) byNumber[place]) : null;
    }

    final @Nullable T named(String name) {
        Integer index = byName().get(name);
        return index == null ? null : at(index);
    }

    final Set<String> names() {
        return Collections.unmodifiableSet(byName().keySet());
    }

    final List<T> all() {
        List<T> all = new ArrayList<>();
        for (int i = 0; i < rows.length; i++) {
            all.add(at(i));
        }
        return all;
    }

    private T at(int index) {
        T entry = parsed[index];
        return entry == null ? parseOnce(index) : entry;
    }

    private synchronized T parseOnce(int index) {
        T entry = parsed[index];
        if (entry == null) {
            entry = parse(rows[index]);
            parsed[index] = entry;
        }
        return entry;
    }

    private Map<String, Integer> byName() {
        Map<String, Integer> indexes = byName;
        if (indexes == null) {
            indexes = new HashMap<>(rows.length * 2);
            for (int i = 0; i < rows.length; i++) {
                indexes.put(rows[i].name(), i);
                for (String alias : rows[i].aliases()) {
                    indexes.put(alias, i);
                }
            }
            byName = indexes;
        }
        return indexes;
    }
}
