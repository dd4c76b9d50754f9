package org.shaderules.wgsl.uniformity;

import java.util.BitSet;
import java.util.List;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Invocation;

/**
 * The uniformity graph of one function. Nodes are values and points of control flow; an edge says that its start is uniform
 * only if its end is. The lowest nodes are the ports, through which a caller sees the function.
 */
final class Graph {
    static final int VARYING = 0;
    static final int REQUIRED = 1;
    static final int START = 2;
    static final int RESULT = 3;
    private static final int PER_PARAMETER = 3;
    private static final int NONE = -1;

    /** A call, with the caller's node for each of the callee's ports. */
    record Site(Graph callee, IntArrayList nodes) {}

    private record Requirement(int node, Invocation call) {}

    /** Edges as linked lists, one for each node. */
    private static final class Edges {
        final IntArrayList heads = new IntArrayList();
        final IntArrayList targets = new IntArrayList();
        final IntArrayList nexts = new IntArrayList();

        void add(int from, int to) {
            targets.add(to);
            nexts.add(heads.set(from, nexts.size()));
        }

        Edges reversed() {
            Edges reversed = new Edges();
            heads.each(head -> reversed.heads.add(NONE));
            for (int from = 0; from < heads.size(); from++) {
                for (int edge = heads.get(from); edge != NONE; edge = nexts.get(edge)) {
                    reversed.add(targets.get(edge), from);
                }
            }
            return reversed;
        }

        BitSet reach(BitSet roots) {
            BitSet reached = (BitSet) roots.clone();
            IntArrayList open = new IntArrayList();
            roots.stream().forEach(open::add);
            while (open.notEmpty()) {
                for (int edge = heads.get(open.removeAtIndex(open.size() - 1)); edge != NONE; edge = nexts.get(edge)) {
                    if (!reached.get(targets.get(edge))) {
                        reached.set(targets.get(edge));
                        open.add(targets.get(edge));
                    }
                }
            }
            return reached;
        }
    }

    private final int ports;
    private final Edges edges = new Edges();
    private final List<Site> sites = new FastList<>();
    private final List<Requirement> requirements = new FastList<>();
    private final @Nullable BitSet[] summary;

    Graph(int parameters) {
        ports = value(parameters);
        summary = new BitSet[ports];
        for (int port = 0; port < ports; port++) {
            node();
        }
    }

    /** Stands for any function that requires nothing, by giving back only varying values. */
    static Graph worstCase(int parameters) {
        Graph graph = new Graph(parameters);
        graph.edge(RESULT, VARYING);
        for (int i = 0; i < parameters; i++) {
            graph.edge(contentsOut(i), VARYING);
        }
        return graph;
    }

    static int value(int parameter) {
        return RESULT + 1 + parameter * PER_PARAMETER;
    }

    /** What a pointer parameter points at when the function starts. */
    static int contentsIn(int parameter) {
        return value(parameter) + 1;
    }

    static int contentsOut(int parameter) {
        return value(parameter) + 2;
    }

    /** Whether edges lead out of a port into the function, and not out of the function into the port. */
    static boolean output(int port) {
        return port == REQUIRED || port == RESULT || (port > RESULT && (port - contentsOut(0)) % PER_PARAMETER == 0);
    }

    int node() {
        edges.heads.add(NONE);
        return edges.heads.size() - 1;
    }

    void edge(int from, int to) {
        edges.add(from, to);
    }

    /** A node that is uniform if both are. */
    int both(int one, int other) {
        if (one == other) {
            return one;
        }
        int node = node();
        edge(node, one);
        edge(node, other);
        return node;
    }

    void require(int node, Invocation call) {
        edge(REQUIRED, node);
        requirements.add(new Requirement(node, call));
    }

    /** Adds the edges that a finished callee has between its ports. */
    void call(Site site, Invocation call) {
        sites.add(site);
        for (int output = REQUIRED; output < site.callee.ports; output++) {
            BitSet inputs = output(output) ? site.callee.inputsOf(output) : new BitSet();
            for (int input = inputs.nextSetBit(0); input >= 0; input = inputs.nextSetBit(input + 1)) {
                if (output != REQUIRED) {
                    edge(site.nodes.get(output), site.nodes.get(input));
                } else if (input != VARYING) {
                    require(site.nodes.get(input), call);
                }
            }
        }
    }

    private BitSet inputsOf(int output) {
        BitSet inputs = summary[output];
        if (inputs == null) {
            inputs = edges.reach(only(output)).get(0, ports);
            for (int port = 0; port < ports; port++) {
                inputs.set(port, inputs.get(port) && !output(port));
            }
            summary[output] = inputs;
        }
        return inputs;
    }

    List<Site> sites() {
        return sites;
    }

    /** The first call that needs something uniform that this function does not keep so. */
    @Nullable
    Invocation failure() {
        if (!inputsOf(REQUIRED).get(VARYING)) {
            return null;
        }
        BitSet varying = edges.reversed().reach(only(VARYING));
        return requirements.stream()
                .filter(requirement -> varying.get(requirement.node))
                .map(Requirement::call)
                .findFirst()
                .orElse(null);
    }

    /** The nodes on some path from a requirement to a varying value, given the ports through which callers have such paths. */
    BitSet failingNodes(BitSet failingPorts) {
        BitSet demanded = only(REQUIRED);
        BitSet varying = only(VARYING);
        failingPorts.stream().forEach(port -> (output(port) ? demanded : varying).set(port));
        BitSet failing = edges.reach(demanded);
        failing.and(edges.reversed().reach(varying));
        return failing;
    }

    private static BitSet only(int node) {
        BitSet set = new BitSet();
        set.set(node);
        return set;
    }
}
