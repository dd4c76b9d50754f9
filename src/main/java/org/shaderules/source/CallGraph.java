package org.shaderules.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;

/** Finds the functions that call each other in a circle, by the path-based search for strong components. */
final class CallGraph {
    private record Visit(Function function, List<Call> callsLeft) {}

    private final MutableSet<Function> settled = new UnifiedSet<>();
    private final MutableSet<Function> cyclic = new UnifiedSet<>();

    boolean onCycle(Function function) {
        if (!settled.contains(function)) {
            search(function);
        }
        return cyclic.contains(function);
    }

    private void search(Function start) {
        ObjectIntHashMap<Function> depths = new ObjectIntHashMap<>();
        MutableList<Function> open = new FastList<>();
        IntArrayList roots = new IntArrayList();
        Deque<Visit> path = new ArrayDeque<>();
        Function next = start;
        while (next != null || !path.isEmpty()) {
            if (next != null) {
                depths.put(next, open.size());
                roots.add(open.size());
                open.add(next);
                path.push(new Visit(next, next.calls()));
                next = null;
            }
            Visit visit = path.element();
            if (visit.callsLeft.isEmpty()) {
                path.pop();
                if (roots.getLast() == depths.get(visit.function)) {
                    int root = roots.removeAtIndex(roots.size() - 1);
                    while (open.size() > root) {
                        settled.add(open.remove(open.size() - 1));
                    }
                }
                continue;
            }
            Function callee = visit.callsLeft.remove(visit.callsLeft.size() - 1).callee();
            if (settled.contains(callee)) {
                continue;
            }
            if (!depths.containsKey(callee)) {
                next = callee;
                continue;
            }
            cyclic.add(callee);
            cyclic.add(visit.function);
            while (roots.getLast() > depths.get(callee)) {
                cyclic.add(open.get(roots.getLast()));
                roots.removeAtIndex(roots.size() - 1);
            }
        }
    }
}
