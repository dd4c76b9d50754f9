package org.shaderules.wgsl.uniformity;

import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.CalleesFirst;
import org.shaderules.source.Effect;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Invocation;
import org.shaderules.source.Parameter;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Verbatim;
import org.shaderules.wgsl.types.BuiltinTable;
import org.shaderules.wgsl.types.Overload;

/**
 * Tells whether a module passes WGSL's uniformity analysis, and whether it still would after an edit. An edit is supposed in
 * every function at once, so the answers hold together, and a module is analysed a bounded number of times.
 */
public final class Uniformity {
    /** How many of the functions on a failing path are tried alone, to find which of them are really at fault. */
    private static final int MOST_TRIALS = 24;

    private final Shader shader;
    private final Set<Check> checks = EnumSet.noneOf(Check.class);
    private final MutableList<Function> calleesFirst;
    private final MutableMap<Function, List<Call>> calls = new UnifiedMap<>();
    /** The functions that need something to be uniform, themselves or in their callees. */
    private final Set<Function> demanding = new UnifiedSet<>();

    private final Map<Supposition, Set<Function>> atFault = new EnumMap<>(Supposition.class);
    private @Nullable Boolean flatChainsHold;

    public Uniformity(Shader shader) {
        this.shader = shader;
        calleesFirst = CalleesFirst.order(shader.functions(), function -> true, this::survey);
        for (Function function : calleesFirst) {
            if (calls.getOrDefault(function, List.of()).stream().anyMatch(call -> demanding.contains(call.callee()))) {
                demanding.add(function);
            }
        }
    }

    /** Notes which checks a function's builtins fall under, and gives its other calls. */
    private List<Call> survey(Function function) {
        List<Call> found = calls.getIfAbsentPut(function, FastList::new);
        for (SourceNode node = function; node != null; node = node.following(function)) {
            if (node instanceof Call call) {
                found.add(call);
            } else if (node instanceof BuiltinCall call && call.effect() != Effect.NONE) {
                Overload builtin = BuiltinTable.of(call);
                for (Check check : Check.values()) {
                    if (builtin != null && check.concerns(builtin)) {
                        checks.add(check);
                        demanding.add(function);
                    }
                }
            }
        }
        return found;
    }

    /** Whether the function was in the module when this was made. */
    public boolean knows(Function function) {
        return checks.isEmpty() || calls.containsKey(function);
    }

    public boolean holdsWithOneExit(Function function) {
        return !atFault(Supposition.ONE_EXIT).contains(function);
    }

    public boolean holdsWithJoinedOutputs(Function function) {
        return !atFault(Supposition.JOINED_OUTPUTS).contains(function);
    }

    /** Whether the module can lay out flat all the chains that it has. */
    public boolean holdsWithFlatChains() {
        if (flatChainsHold == null) {
            flatChainsHold = holdsWhenFlat(chain -> true);
        }
        return flatChainsHold;
    }

    public boolean holdsWithFlatChain(If chain) {
        return holdsWhenFlat(chain::equals);
    }

    private boolean holdsWhenFlat(Predicate<SourceNode> chains) {
        return checks.stream()
                .allMatch(check -> passes(check, Supposition.FLAT_CHAINS, chains)
                        || !passes(check, Supposition.NONE, node -> false));
    }

    /** A call that fails some check which an earlier form of the module passes; null if there is none. */
    public @Nullable Invocation failureSince(Supplier<Shader> earlier) {
        for (Check check : checks) {
            Invocation failure = failure(check, Supposition.NONE, node -> false);
            if (failure != null && new Uniformity(earlier.get()).passes(check, Supposition.NONE, node -> false)) {
                return failure;
            }
        }
        return null;
    }

    private Set<Function> atFault(Supposition supposition) {
        return checks.isEmpty() ? Set.of() : atFault.computeIfAbsent(supposition, this::findFaults);
    }

    private Set<Function> findFaults(Supposition supposition) {
        MutableSet<Function> edited =
                calleesFirst.select(function -> canHave(supposition, function), new UnifiedSet<>());
        MutableSet<Function> suspects = new UnifiedSet<>();
        MutableList<Check> endangered = new FastList<>();
        for (Check check : checks) {
            // A check that the module fails as it stands is one that its compiler does not enforce.
            if (!passes(check, supposition, edited::contains) && passes(check, Supposition.NONE, node -> false)) {
                endangered.add(check);
                addThoseOnFailingPaths(graphs(check, supposition, edited::contains, function -> true), suspects);
            }
        }
        suspects.retainAll(edited);
        edited.removeAll(suspects);
        MutableList<Function> trials =
                calleesFirst.select(suspects::contains).sortThis(Comparator.comparing(Function::entryPoint));
        for (Function suspect : trials.take(MOST_TRIALS)) {
            edited.add(suspect);
            boolean harmless = endangered.allSatisfy(check -> passes(check, supposition, edited::contains));
            (harmless ? suspects : edited).remove(suspect);
        }
        return suspects;
    }

    private static boolean canHave(Supposition supposition, Function function) {
        return supposition == Supposition.ONE_EXIT
                ? function.returnsEarly()
                : function.parameters().stream().anyMatch(Parameter::output);
    }

    private boolean passes(Check check, Supposition supposition, Predicate<SourceNode> edited) {
        return failure(check, supposition, edited) == null;
    }

    /** Most modules pass whatever their other functions return, so those are analysed only if that first try fails. */
    private @Nullable Invocation failure(Check check, Supposition supposition, Predicate<SourceNode> edited) {
        return failure(graphs(check, supposition, edited, demanding::contains)) == null
                ? null
                : failure(graphs(check, supposition, edited, function -> true));
    }

    private Map<Function, Graph> graphs(
            Check check, Supposition supposition, Predicate<SourceNode> edited, Predicate<Function> analysed) {
        boolean enforced = true;
        for (Verbatim directive : shader.children(Verbatim.class)) {
            enforced = directive.words().equals("diagnostic") ? check.enforcedUnder(directive, enforced) : enforced;
        }
        Map<Function, Graph> graphs = new UnifiedMap<>();
        for (Function function : calleesFirst) {
            graphs.put(
                    function,
                    analysed.test(function)
                            ? Flow.of(function, check, enforced, supposition, edited, graphs)
                            : Graph.worstCase(function.parameters().size()));
        }
        return graphs;
    }

    private @Nullable Invocation failure(Map<Function, Graph> graphs) {
        for (Function function : calleesFirst) {
            Invocation failure = Objects.requireNonNull(graphs.get(function)).failure();
            if (failure != null) {
                return failure;
            }
        }
        return null;
    }

    /** Follows the paths from a requirement to a varying value down from callers into their callees. */
    private void addThoseOnFailingPaths(Map<Function, Graph> graphs, Set<Function> found) {
        MutableMap<Graph, BitSet> failingPorts = new UnifiedMap<>();
        for (Function function : calleesFirst.asReversed()) {
            Graph graph = Objects.requireNonNull(graphs.get(function));
            BitSet failing = graph.failingNodes(failingPorts.getIfAbsentPut(graph, BitSet::new));
            if (!failing.isEmpty()) {
                found.add(function);
            }
            for (Graph.Site site : graph.sites()) {
                BitSet ports = failingPorts.getIfAbsentPut(site.callee(), BitSet::new);
                site.nodes().forEachWithIndex((node, port) -> ports.set(port, ports.get(port) || failing.get(node)));
            }
        }
    }
}
