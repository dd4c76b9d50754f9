package org.shaderules.wgsl.uniformity;

import java.util.List;
import org.eclipse.collections.api.map.primitive.MutableObjectIntMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;

/**
 * The node that each variable of a function holds at the point being analysed. Changes are logged, so that a branch or a jump
 * costs what has changed and not what is in scope.
 */
final class Variables {
    /** A local variable, or what a pointer parameter points at. */
    static final class Slot {
        private int value;
        private int earlier;

        Slot(int value) {
            this.value = value;
        }

        int value() {
            return value;
        }
    }

    private record Change(Slot slot, int before) {}

    private final Graph graph;
    private final List<Change> log = new FastList<>();

    Variables(Graph graph) {
        this.graph = graph;
    }

    void set(Slot slot, int value) {
        if (slot.value != value) {
            log.add(new Change(slot, slot.value));
            slot.value = value;
        }
    }

    int mark() {
        return log.size();
    }

    /** Gives every variable the value that it had at a mark. */
    void rewind(int mark) {
        int end = log.size();
        for (int i = end - 1; i >= mark; i--) {
            log.get(i).slot.earlier = log.get(i).before;
        }
        for (int i = mark; i < end; i++) {
            set(log.get(i).slot, log.get(i).slot.earlier);
        }
    }

    Join join() {
        return new Join();
    }

    /** A point ahead where several paths meet. */
    final class Join {
        private final List<Slot> changed = new FastList<>(0);
        private final MutableObjectIntMap<Slot> merged = new ObjectIntHashMap<>(0);
        private int seen = log.size();
        private boolean reached;

        /** A path leads there from the present point. */
        void arrive() {
            for (; seen < log.size(); seen++) {
                Change change = log.get(seen);
                if (!merged.containsKey(change.slot)) {
                    changed.add(change.slot);
                    merged.put(change.slot, graph.node());
                    if (reached) {
                        graph.edge(merged.get(change.slot), change.before);
                    }
                }
                graph.edge(merged.get(change.slot), change.slot.value);
            }
            reached = true;
        }

        /** Makes it the present point, and tells whether any path leads there. */
        boolean enter() {
            rewind(seen);
            for (Slot slot : changed) {
                set(slot, merged.get(slot));
            }
            return reached;
        }
    }
}
