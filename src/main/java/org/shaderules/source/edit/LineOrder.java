package org.shaderules.source.edit;

import org.eclipse.collections.impl.map.mutable.primitive.ObjectLongHashMap;
import org.shaderules.source.SourceNode;

/** Tells which of two module-scope lines comes first. The numbers leave room, so that a new line seldom changes them. */
final class LineOrder {
    private static final long STEP = 1L << 32;

    private final ObjectLongHashMap<SourceNode> ranks = new ObjectLongHashMap<>();

    boolean precedes(SourceNode one, SourceNode other) {
        place(one);
        place(other);
        return ranks.get(one) < ranks.get(other);
    }

    void moved(SourceNode line) {
        ranks.remove(line);
    }

    private void place(SourceNode line) {
        if (ranks.containsKey(line) || line.parent() == null) {
            return;
        }
        long above = ranks.getIfAbsent(line.previousSibling(), 0);
        long below = line.nextSibling() == null ? above + 2 * STEP : ranks.getIfAbsent(line.nextSibling(), 0);
        if (above > 0 && below - above > 1) {
            ranks.put(line, (above + below) / 2);
            return;
        }
        ranks.clear();
        for (SourceNode each = line.parent().firstChild(); each != null; each = each.nextSibling()) {
            ranks.put(each, (ranks.size() + 1) * STEP);
        }
    }
}
