package org.shaderules.wgsl.uniformity;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Access;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Index;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Write;
import org.shaderules.wgsl.types.BuiltinTable;
import org.shaderules.wgsl.types.Overload;
import org.shaderules.wgsl.types.Trait;
import org.shaderules.wgsl.types.Typer;
import org.shaderules.wgsl.uniformity.Variables.Slot;

/** The specification's rules for expressions, within one function. */
final class Values {
    /**
     * What an expression comes to before any load.
     *
     * @param node a plain value, or the address of some memory
     * @param slot the variable that the memory is or is part of, if it is in the function's own address space
     * @param shared whether it is other memory that may be written, whose contents are never taken to be uniform
     */
    private record View(int node, @Nullable Slot slot, boolean partial, boolean shared) {
        View(int node) {
            this(node, null, false, false);
        }

        View at(int address, boolean part) {
            return new View(address, slot, partial || part, shared);
        }
    }

    private final Check check;
    private final Graph graph;
    private final Variables variables;
    private final Map<Function, Graph> callees;
    private final Map<Variable, View> locals = new UnifiedMap<>();

    /** The node of the control flow at the present point. */
    int control = Graph.START;

    /** Whether the diagnostic filters here leave a failure an error. */
    boolean enforced;

    Values(Check check, Graph graph, Variables variables, Map<Function, Graph> callees) {
        this.check = check;
        this.graph = graph;
        this.variables = variables;
        this.callees = callees;
    }

    /** Gives the slot of what the parameter points at, if it has one. */
    @Nullable
    Slot declare(Parameter parameter, int position, Function function) {
        int value = Graph.value(position);
        View view = new View(function.entryPoint() && !check.uniformInput(parameter, function) ? Graph.VARYING : value);
        if (parameter.type() instanceof PointerType pointer) {
            view = pointer.space() == Space.FUNCTION
                    ? new View(value, new Slot(Graph.contentsIn(position)), false, false)
                    : outside(value, pointer.access());
        }
        locals.put(parameter, view);
        return view.slot;
    }

    private static View outside(int address, String access) {
        return new View(address, null, false, !access.equals("read"));
    }

    void declare(Variable variable) {
        Expression initializer = variable.initializer();
        if (initializer != null && variable.type() instanceof PointerType) {
            locals.put(variable, view(initializer));
            return;
        }
        int value = initializer == null ? control : value(initializer);
        locals.put(variable, variable.mutable() ? new View(control, new Slot(value), false, false) : new View(value));
    }

    /** The variable that a name leads to, if it is declared by now. */
    @Nullable
    Slot slotOf(Reference reference) {
        View view = locals.get(reference.target());
        return view == null ? null : view.slot;
    }

    int value(Expression expression) {
        View view = view(expression);
        return expression.type() instanceof PointerType ? view.node : load(view);
    }

    private int load(View view) {
        if (view.shared) {
            return Graph.VARYING;
        }
        return view.slot == null ? view.node : graph.both(view.node, view.slot.value());
    }

    private View view(Expression expression) {
        if (expression instanceof Reference reference) {
            return named(reference.target());
        }
        if (expression instanceof Access access) {
            View base = view(access.base());
            return base.at(
                    access instanceof Index index ? graph.both(base.node, value(index.index())) : base.node, true);
        }
        if (expression instanceof Unary unary
                && (unary.operator() == Operator.ADDRESS_OF || unary.operator() == Operator.DEREFERENCE)) {
            return view(unary.operand());
        }
        int value = computed(expression);
        return expression.type() instanceof PointerType pointer ? outside(value, pointer.access()) : new View(value);
    }

    private View named(Variable variable) {
        View local = locals.get(variable);
        if (local != null) {
            return local.at(graph.both(control, local.node), false);
        }
        return variable.mutable() ? outside(control, Typer.access(variable)) : new View(control);
    }

    private int computed(Expression expression) {
        if (expression instanceof Binary binary) {
            return chain(binary);
        }
        if (expression instanceof Call call) {
            return call(call);
        }
        if (expression instanceof Write write) {
            return write(write);
        }
        Overload builtin = expression instanceof BuiltinCall call ? BuiltinTable.of(call) : null;
        return builtin == null ? operands(expression) : builtin((BuiltinCall) expression, builtin);
    }

    private int operands(Expression expression) {
        int value = control;
        for (SourceNode child = expression.firstChild(); child != null; child = child.nextSibling()) {
            value = child instanceof Expression operand ? graph.both(value, value(operand)) : value;
        }
        return value;
    }

    private int chain(Binary top) {
        Expression left = top;
        while (left instanceof Binary link) {
            left = link.left();
        }
        int value = value(left);
        while (left != top) {
            Binary link = (Binary) Objects.requireNonNull(left.parent());
            value = link.operator().lazy() ? onlyIf(value, link.right()) : graph.both(value, value(link.right()));
            left = link;
        }
        return value;
    }

    private int onlyIf(int condition, Expression operand) {
        int outside = control;
        Variables.Join after = variables.join();
        after.arrive();
        control = condition;
        int value = graph.both(condition, value(operand));
        control = outside;
        after.arrive();
        after.enter();
        return value;
    }

    private int write(Write write) {
        View target = view(write.target());
        boolean plain = write instanceof Assignment assignment && assignment.operator() == null;
        int value = plain ? target.node : load(target);
        if (write instanceof Assignment assignment) {
            value = graph.both(value, value(assignment.value()));
        }
        store(target, value);
        return value;
    }

    private void store(View target, int value) {
        if (target.slot != null) {
            variables.set(target.slot, target.partial ? graph.both(value, target.slot.value()) : value);
        }
    }

    private int builtin(BuiltinCall call, Overload builtin) {
        boolean required = enforced && check.concerns(builtin);
        if (required) {
            graph.require(control, call);
        }
        int value = control;
        List<Expression> arguments = call.arguments();
        for (int i = 0; i < arguments.size(); i++) {
            int argument = value(arguments.get(i));
            if (required && builtin.needsUniform(i)) {
                graph.require(argument, call);
            }
            value = graph.both(value, argument);
        }
        if (builtin.is(Trait.BARRIER)) {
            return control;
        }
        return check.varies(builtin) || (builtin.is(Trait.READS) && readsWritableTexture(call)) ? Graph.VARYING : value;
    }

    private static boolean readsWritableTexture(BuiltinCall call) {
        Expression texture = call.first();
        return texture != null
                && texture.type() instanceof OpaqueType type
                && type.arguments().contains(new OpaqueType("read_write"));
    }

    private int call(Call call) {
        Graph callee = callees.get(call.callee());
        if (callee == null) {
            // Only a recursive call, which WGSL forbids, comes before its callee.
            return operands(call);
        }
        List<View> arguments = new FastList<>();
        for (Expression argument : call.arguments()) {
            arguments.add(argument.type() instanceof PointerType ? view(argument) : new View(value(argument)));
        }
        int result = dependentOn(control);
        IntArrayList nodes = IntArrayList.newListWith(Graph.VARYING, Graph.REQUIRED, control, result);
        for (View argument : arguments) {
            nodes.addAll(argument.node, load(argument), dependentOn(argument.node));
        }
        graph.call(new Graph.Site(callee, nodes), call);
        for (int i = 0; i < arguments.size(); i++) {
            store(arguments.get(i), nodes.get(Graph.contentsOut(i)));
        }
        return result;
    }

    /** A new node, to which more edges can be added. */
    int dependentOn(int other) {
        int node = graph.node();
        graph.edge(node, other);
        return node;
    }
}
