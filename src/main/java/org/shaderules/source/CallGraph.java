package org.shaderules.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;

/** Finds the functions that call each other in a circle, by the path-based search for strong components. */
final class CallGraph {
    private record Visit(Function function, List<Call> callsLeft) {}

    private final MutableMap<Function, Function> components = new UnifiedMap<>();

    /** Whether each of two functions, of which the first calls the second, leads to the other. */
    boolean together(Function caller, Function callee) {
        if (!components.containsKey(caller)) {
            search(caller);
        }
        return components.get(caller) == components.get(callee);
    }

    void forget() {
        components.clear();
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
                path.push(new Visit(next, next.all(Call.class)));
                next = null;
            }
            Visit visit = path.element();
            if (visit.callsLeft.isEmpty()) {
                path.pop();
                if (roots.getLast() == depths.get(visit.function)) {
                    int root = roots.removeAtIndex(roots.size() - 1);
                    while (open.size() > root) {
                        components.put(open.remove(open.size() - 1), visit.function);
                    }
                }
                continue;
            }
            Function callee = visit.callsLeft.remove(visit.callsLeft.size() - 1).callee();
            if (components.containsKey(callee)) {
                continue;
            }
            if (!depths.containsKey(callee)) {
                next = callee;
                continue;
            }
            while (roots.getLast() > depths.get(callee)) {
                roots.removeAtIndex(roots.size() - 1);
            }
        }
    }
}
