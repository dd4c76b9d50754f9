package org.shaderules.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;

/** Orders functions for an analysis that needs its answers about callees. A circle of calls is cut somewhere. */
public final class CalleesFirst {
    /** Lists the calls in a function. */
    @FunctionalInterface
    public interface Calls {
        List<Call> in(Function function);
    }

    private record Visit(Function function, Iterator<Call> calls) {}

    private CalleesFirst() {}

    /** Some functions and all that they lead to, as far as they are wanted, each after those that it calls. */
    public static MutableList<Function> order(List<Function> roots, Predicate<Function> wanted) {
        return order(roots, wanted, Function::calls);
    }

    /** The same for one who has the functions' calls at hand. */
    public static MutableList<Function> order(List<Function> roots, Predicate<Function> wanted, Calls calls) {
        MutableList<Function> order = new FastList<>();
        Set<Function> seen = new UnifiedSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        Iterator<Function> starts = roots.iterator();
        while (starts.hasNext() || !path.isEmpty()) {
            if (!path.isEmpty() && !path.element().calls.hasNext()) {
                order.add(path.pop().function);
                continue;
            }
            Function next =
                    path.isEmpty() ? starts.next() : path.element().calls.next().callee();
            if (seen.add(next) && wanted.test(next)) {
                path.push(new Visit(next, calls.in(next).iterator()));
            }
        }
        return order;
    }
}
