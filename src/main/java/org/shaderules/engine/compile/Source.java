package org.shaderules.engine.compile;

import java.util.List;
import java.util.Optional;
import org.shaderules.engine.sets.Item;

/** The DRL that Drools is given: a header on the first line, then each item from a new line. */
record Source(String packageName, String header, List<Item> items) {
    /** An offset in an item's text. */
    record Spot(Item item, int offset) {}

    String text() {
        StringBuilder text = new StringBuilder("package " + packageName + "; " + header);
        items.forEach(item -> text.append('\n').append(item.drl()));
        return text.append('\n').toString();
    }

    Source first(int count) {
        return new Source(packageName, header, items.subList(0, count));
    }

    /** The place in the rule files of a line, from 1, and a column, from 0, in {@link #text}. */
    Optional<Spot> spotAt(int line, int column) {
        int at = 2;
        for (Item item : items) {
            int offset = 0;
            for (String text : item.text().split("\n", -1)) {
                if (at++ == line) {
                    return Optional.of(new Spot(item, offset + Math.max(0, Math.min(column, text.length()))));
                }
                offset += text.length() + 1;
            }
        }
        return Optional.empty();
    }
}
