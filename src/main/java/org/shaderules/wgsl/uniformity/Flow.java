package org.shaderules.wgsl.uniformity;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.eclipse.collections.api.map.primitive.MutableObjectIntMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.BreakIf;
import org.shaderules.source.Case;
import org.shaderules.source.Continue;
import org.shaderules.source.Continuing;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Parameter;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Switch;
import org.shaderules.wgsl.uniformity.Variables.Join;
import org.shaderules.wgsl.uniformity.Variables.Slot;

/** The specification's rules for statements. Each method adds to one function's graph, and gives a statement's behaviour. */
final class Flow {
    private static final int NEXT = 1;
    private static final int BREAK = 2;
    private static final int CONTINUE = 4;
    private static final int RETURN = 8;

    /** What a pointer parameter points at, and the port through which the caller gets it back. */
    private record Output(Slot slot, int port, boolean joined) {}

    private final Check check;
    private final Supposition supposition;
    private final Predicate<SourceNode> edited;
    private final Graph graph;
    private final Variables variables;
    private final Values values;
    private final List<Output> outputs = new FastList<>(0);
    private @Nullable Join breakTarget;
    private @Nullable Join continueTarget;

    private Flow(
            Check check,
            Supposition supposition,
            Predicate<SourceNode> edited,
            int parameters,
            Map<Function, Graph> callees) {
        this.edited = edited;
        this.check = check;
        this.supposition = supposition;
        graph = new Graph(parameters);
        variables = new Variables(graph);
        values = new Values(check, graph, variables, callees);
    }

    /**
     * @param enforced whether the module's own filters leave a failure an error
     * @param edited the functions that the supposition is about, or for flat chains the chains
     */
    static Graph of(
            Function function,
            Check check,
            boolean enforced,
            Supposition supposition,
            Predicate<SourceNode> edited,
            Map<Function, Graph> callees) {
        List<Parameter> parameters = function.parameters();
        boolean applies = supposition == Supposition.FLAT_CHAINS || edited.test(function);
        Flow flow = new Flow(check, applies ? supposition : Supposition.NONE, edited, parameters.size(), callees);
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Slot slot = flow.values.declare(parameter, i, function);
            if (slot != null) {
                boolean joined = flow.supposition == Supposition.JOINED_OUTPUTS && parameter.output();
                flow.outputs.add(new Output(slot, Graph.contentsOut(i), joined));
            }
        }
        flow.values.enforced = enforced;
        flow.filter(function.firstChild());
        Block body = function.body();
        if (body == null || (flow.statement(body) & NEXT) != 0) {
            flow.leave();
        }
        return flow.graph;
    }

    /** Applies the diagnostic filters among the attributes that start at a node. */
    private void filter(@Nullable SourceNode first) {
        for (SourceNode node = first; node instanceof Attribute attribute; node = node.nextSibling()) {
            if (attribute.name().equals("diagnostic")) {
                values.enforced = check.enforcedUnder(attribute, values.enforced);
            }
        }
    }

    private int statement(@Nullable Statement statement) {
        if (statement == null) {
            return NEXT;
        }
        boolean enforced = values.enforced;
        filter((statement instanceof If chain ? chain.firstArm() : statement).firstChild());
        int behaviour = unfiltered(statement);
        values.enforced = enforced;
        return behaviour;
    }

    private int unfiltered(Statement statement) {
        if (statement instanceof Block block) {
            return statements(block);
        } else if (statement instanceof If chain) {
            return branches(chain);
        } else if (statement instanceof Switch choice) {
            return runsOn(cases(choice));
        } else if (statement instanceof Loop loop) {
            return runsOn(loop(loop));
        } else if (statement instanceof Return exit) {
            return exit(exit);
        } else if (statement instanceof Break) {
            return jump(breakTarget, BREAK);
        } else if (statement instanceof Continue) {
            return jump(continueTarget, CONTINUE);
        } else if (statement instanceof BreakIf exit) {
            return breakOn(exit.condition());
        } else if (statement instanceof Declare declare) {
            declare.variables().forEach(values::declare);
        } else if (statement instanceof Evaluate evaluate) {
            values.value(evaluate.expression());
        }
        return NEXT;
    }

    private static int jump(@Nullable Join target, int behaviour) {
        if (target != null) {
            target.arrive();
        }
        return behaviour;
    }

    private int breakOn(Expression condition) {
        values.control = values.value(condition);
        return NEXT | jump(breakTarget, BREAK);
    }

    private int statements(Block block) {
        int behaviour = NEXT;
        Join afterGuard = null;
        for (Statement statement = block.first();
                statement != null && !(statement instanceof Continuing) && (behaviour & NEXT) != 0;
                statement = statement.next()) {
            int own = statement(statement);
            behaviour = (behaviour & ~NEXT) | own;
            if (supposition == Supposition.ONE_EXIT && (own & RETURN) != 0 && breakTarget == null) {
                endGuard(afterGuard);
                afterGuard = variables.join();
                afterGuard.arrive();
            }
        }
        endGuard(afterGuard);
        return behaviour;
    }

    /** Guards stand side by side, so the values from before one also reach the next. */
    private static void endGuard(@Nullable Join afterGuard) {
        if (afterGuard != null) {
            afterGuard.arrive();
            afterGuard.enter();
        }
    }

    private int exit(Return exit) {
        Expression result = exit.value();
        if (result != null) {
            graph.edge(Graph.RESULT, values.value(result));
        }
        leave();
        if (supposition != Supposition.ONE_EXIT) {
            return RETURN;
        }
        return RETURN | (breakTarget == null ? NEXT : jump(breakTarget, BREAK));
    }

    private void leave() {
        for (Output output : outputs) {
            graph.edge(output.port, output.joined ? Graph.RESULT : output.slot.value());
            if (output.joined) {
                graph.edge(Graph.RESULT, graph.both(values.control, output.slot.value()));
            }
        }
    }

    /** With one exit, a loop or switch that held a return is followed by a break out of the one around it. */
    private int runsOn(int behaviour) {
        boolean breaks = supposition == Supposition.ONE_EXIT && (behaviour & RETURN) != 0 && breakTarget != null;
        return breaks ? behaviour | jump(breakTarget, BREAK) : behaviour;
    }

    /** Each {@code else if} is an {@code if} of its own, which the arms before it have no part in. */
    private int branches(If chain) {
        int before = values.control;
        Join after = variables.join();
        boolean flat = supposition == Supposition.FLAT_CHAINS
                && chain.firstArm().nextSibling() instanceof Arm
                && edited.test(chain);
        int behaviour = 0;
        int leaving = graph.node();
        int quiet = graph.node();
        for (SourceNode part = chain.firstChild(); part instanceof Arm arm; part = part.nextSibling()) {
            int condition = values.value(arm.condition());
            int own = flat ? skippable(arm.body(), condition) : branch(arm.body(), condition, after);
            behaviour |= own;
            graph.edge(quiet, values.control);
            if (own != NEXT) {
                graph.edge(leaving, quiet);
                quiet = graph.node();
            }
            values.control = flat && own != NEXT ? graph.both(condition, values.control) : condition;
        }
        int last =
                flat ? skippable(chain.otherwise(), values.control) : branch(chain.otherwise(), values.control, after);
        if (flat) {
            after.arrive();
        }
        if (last != NEXT) {
            graph.edge(leaving, graph.both(quiet, values.control));
        }
        after.enter();
        values.control = (behaviour | last) == NEXT ? before : leaving;
        return behaviour | last;
    }

    private int skippable(@Nullable Block body, int condition) {
        Join after = variables.join();
        after.arrive();
        int behaviour = branch(body, condition, after);
        after.enter();
        return behaviour;
    }

    private int branch(@Nullable Block body, int condition, Join after) {
        int mark = variables.mark();
        values.control = condition;
        int behaviour = statement(body);
        if ((behaviour & NEXT) != 0) {
            after.arrive();
        }
        variables.rewind(mark);
        return behaviour;
    }

    private int cases(Switch choice) {
        int before = values.control;
        int selector = values.value(choice.selector());
        filter(choice.selector().nextSibling());
        Join outer = breakTarget;
        Join after = variables.join();
        breakTarget = after;
        int behaviour = 0;
        int end = graph.node();
        for (Case clause : choice.cases()) {
            behaviour |= branch(clause.body(), selector, after);
            graph.edge(end, values.control);
        }
        breakTarget = outer;
        behaviour = (behaviour & (CONTINUE | RETURN)) | (after.enter() ? NEXT : 0);
        values.control = behaviour == NEXT ? before : end;
        return behaviour;
    }

    private int loop(Loop loop) {
        statement(loop.initializer());
        int before = values.control;
        int head = values.dependentOn(before);
        values.control = head;
        MutableObjectIntMap<Slot> carried = carriedAround(loop);
        Join outerBreak = breakTarget;
        Join outerContinue = continueTarget;
        Join after = variables.join();
        breakTarget = after;
        Expression condition = loop.condition();
        if (condition != null) {
            breakOn(condition);
        }
        Join again = variables.join();
        continueTarget = again;
        int behaviour = statement(loop.body());
        // Stricter than the specification, as Tint is: where a `loop` continues, a break that ends its body runs on
        // too.
        if ((behaviour & NEXT) != 0 || ((behaviour & CONTINUE) != 0 && loop.form() == Loop.Form.LOOP)) {
            again.arrive();
        }
        if (again.enter()) {
            Continuing continuing = loop.continuing();
            filter(continuing == null ? null : loop.body().firstChild());
            statement(continuing == null ? loop.step() : continuing.body());
            graph.edge(head, values.control);
            carried.forEachKeyValue((slot, atHead) -> graph.edge(atHead, slot.value()));
        }
        breakTarget = outerBreak;
        continueTarget = outerContinue;
        if ((behaviour & RETURN) == 0) {
            values.control = before;
        }
        return (behaviour & RETURN) | (after.enter() ? NEXT : 0);
    }

    /** Gives each variable that a loop names a node for its value at the head. */
    private MutableObjectIntMap<Slot> carriedAround(Loop loop) {
        MutableObjectIntMap<Slot> carried = new ObjectIntHashMap<>();
        for (SourceNode node = loop; node != null; node = node.following(loop)) {
            Slot slot = node instanceof Reference reference ? values.slotOf(reference) : null;
            if (slot != null && !carried.containsKey(slot)) {
                variables.set(slot, values.dependentOn(slot.value()));
                carried.put(slot, slot.value());
            }
        }
        return carried;
    }
}
