package org.shaderules.engine;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.drools.base.common.NetworkNode;
import org.drools.core.common.BetaConstraints;
import org.drools.core.reteoo.BetaNode;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.sets.Item;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Origin;

/**
 * Counts the pairs of facts that each join tries. It runs the rules on networks of its own, so the ones that do real
 * work carry no counter. One thread only.
 */
public final class JoinCounter {
    /**
     * One join's work on one shader.
     *
     * @param left the partial matches that came to it, and {@code right} the facts; a changed one counts again
     */
    public record Count(
            String rule, Origin origin, String pattern, boolean indexed, long left, long right, long pairs) {}

    private final Pipeline pipeline;
    private final Map<Dialect, List<RuleBase>> networks = new EnumMap<>(Dialect.class);
    private final List<Tally> tallies = new ArrayList<>();

    public JoinCounter(Pipeline pipeline) {
        this.pipeline = pipeline;
    }

    /** The joins that tried any pair, in the order of the sets. */
    public List<Count> count(Run run) {
        try {
            for (RuleBase base : networks.computeIfAbsent(run.dialect(), this::build)) {
                try (Session session = new Session(base, run)) {
                    session.run(pipeline.options());
                }
            }
            return tallies.stream()
                    .filter(tally -> tally.pairs > 0)
                    .map(Tally::count)
                    .toList();
        } finally {
            tallies.forEach(Tally::reset);
        }
    }

    private List<RuleBase> build(Dialect dialect) {
        List<RuleBase> bases = new ArrayList<>();
        for (Step step : pipeline.stepsFor(dialect)) {
            RuleBase base = step.build(dialect, null);
            Set<BetaNode> joins = new TreeSet<>(Comparator.comparingInt(BetaNode::getId));
            Set<NetworkNode> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            var session = base.borrowSession();
            session.getKnowledgeBase().getRete().getObjectTypeNodes().forEach(root -> collect(root, seen, joins));
            session.dispose();
            joins.forEach(join -> watch(join, base));
            bases.add(base);
        }
        return bases;
    }

    private static void collect(NetworkNode node, Set<NetworkNode> seen, Set<BetaNode> joins) {
        if (!seen.add(node)) {
            return;
        }
        // A group's result rejoins its own partial match directly; the joins within the group are the ones that search.
        if (node instanceof BetaNode join && !join.inputIsTupleToObjectNode()) {
            joins.add(join);
        }
        NetworkNode[] sinks = node.getSinks();
        for (int i = 0; sinks != null && i < sinks.length; i++) {
            collect(sinks[i], seen, joins);
        }
    }

    /** Drools has no listener for a join's tests, so the node's constraints are swapped for ones that count. */
    private void watch(BetaNode join, RuleBase base) {
        List<String> users = join.getRules();
        base.rules().stream()
                .filter(rule -> users.contains(rule.item.name()))
                .findFirst()
                .ifPresent(rule -> {
                    Tally tally = new Tally(rule.item, join);
                    tallies.add(tally);
                    try {
                        Field constraints = BetaNode.class.getDeclaredField("constraints");
                        constraints.setAccessible(true);
                        constraints.set(
                                join,
                                Proxy.newProxyInstance(
                                        BetaNode.class.getClassLoader(),
                                        new Class<?>[] {BetaConstraints.class},
                                        tally));
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalStateException("this version of Drools keeps a join's tests elsewhere", e);
                    }
                });
    }

    /** What came to one side of a join. Drools announces an arrival only when it searches the other side for it. */
    private static final class Side {
        final Set<Object> tried = Collections.newSetFromMap(new IdentityHashMap<>());
        long arrivals;

        long size() {
            return Math.max(arrivals, tried.size());
        }
    }

    private static final class Tally implements InvocationHandler {
        private final Item rule;
        private final String pattern;
        private final BetaConstraints<?> constraints;
        private Side left = new Side();
        private Side right = new Side();
        private long pairs;

        Tally(Item rule, BetaNode join) {
            this.rule = rule;
            constraints = join.getRawConstraints();
            pattern = join.getObjectTypeNode().getObjectType().getClassName().replaceAll(".*[.$]", "")
                    + Arrays.stream(join.getConstraints())
                            .map(constraint -> Probes.textOf(constraint).replace("`", ""))
                            .collect(joining(", ", "(", ")"));
        }

        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            switch (method.getName()) {
                case "updateFromTuple" -> left.arrivals++;
                case "updateFromFactHandle" -> right.arrivals++;
                case "isAllowedCachedLeft" -> tried(right, arguments[1]);
                case "isAllowedCachedRight" -> tried(left, arguments[0]);
                default -> {}
            }
            try {
                return method.invoke(constraints, arguments);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        }

        private void tried(Side side, Object candidate) {
            side.tried.add(candidate);
            pairs++;
        }

        Count count() {
            return new Count(
                    rule.name(), rule.originAt(0), pattern, constraints.isIndexed(), left.size(), right.size(), pairs);
        }

        void reset() {
            left = new Side();
            right = new Side();
            pairs = 0;
        }
    }
}
