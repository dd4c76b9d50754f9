package org.shaderules.source.edit;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Invocation;
import org.shaderules.source.Mode;
import org.shaderules.source.Parameter;
import org.shaderules.source.PointerType;
import org.shaderules.source.Reference;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.Variable;

/** Copies arguments in and out through locals. This is the only code that does. */
final class Arguments {
    private final Workshop shop;
    private final Temporaries temporaries;
    private final Headers headers;

    Arguments(Workshop shop, Temporaries temporaries, Headers headers) {
        this.shop = shop;
        this.temporaries = temporaries;
        this.headers = headers;
    }

    /** Whether a parameter is a handle or a pointer, which no variable needs to or can hold. */
    static boolean handle(Parameter parameter) {
        return parameter.type() instanceof PointerType || !parameter.shader().canStore(parameter.type());
    }

    /** The call's place must be clear. The arguments that are not outputs are ignored. */
    void passThroughLocals(Invocation call, Collection<?> chosen) {
        Statement line = standAlone(call);
        Predicate<Expression> copied = argument -> call.modeOf(argument) != Mode.IN && chosen.contains(argument);
        MutableList<Statement> writeBacks = new FastList<>();
        evaluateEarly(call, copied, argument -> writeBacks.add(throughLocal(call, argument, line)));
        writeBacks.reverseForEach(store -> shop.after(line, store));
    }

    /** Evaluates the indices of every output before the call, whose place must be clear. */
    void pinOutputs(Call call) {
        evaluateEarly(
                call,
                argument -> call.modeOf(argument) != Mode.IN || argument.type() instanceof PointerType,
                argument -> {});
    }

    /** Pins some places and hands each on, in order, having first evaluated the arguments that this must not overtake. */
    private void evaluateEarly(Invocation call, Predicate<Expression> places, Consumer<Expression> pinned) {
        Footprint footprint = Footprint.of(call);
        List<Expression> arguments = call.arguments();
        BitSet overtaken = new BitSet();
        Footprint moved = new Footprint();
        for (int i = arguments.size() - 1; i >= 0; i--) {
            Expression argument = arguments.get(i);
            overtaken.set(i, Footprint.of(argument).conflictsWith(moved));
            if (overtaken.get(i)
                    || (places.test(argument)
                            && (call.modeOf(argument) == Mode.INOUT || !Temporaries.pinned(argument, footprint)))) {
                argument.all(Expression.class).forEach(moved::add);
            }
        }
        for (int i = 0; i < arguments.size(); i++) {
            Expression argument = arguments.get(i);
            if (places.test(argument)) {
                temporaries.pin(argument, footprint);
                pinned.accept(argument);
            } else if (overtaken.get(i)) {
                keep(call, argument, footprint);
            }
        }
    }

    private void keep(Invocation call, Expression argument, Footprint footprint) {
        Parameter parameter = parameterOf(call, argument);
        if (call.modeOf(argument) != Mode.IN
                || (parameter == null ? argument.type().opaque() : handle(parameter))) {
            temporaries.pin(argument, footprint);
        } else if (parameter == null) {
            temporaries.bind(argument, nameFor(call, argument), Variable.Kind.LET);
        } else {
            copyIn(argument, parameter, Variable.Kind.LET);
        }
    }

    /** Swaps a value argument for a local that is declared as its parameter is. */
    Variable copyIn(Expression argument, Parameter parameter, Variable.Kind kind) {
        Variable local = temporaries.bindAs(
                argument, Signatures.nameOf(parameter), kind, parameter.type(), parameter.precision());
        shop.inheritQualifiers(parameter, Objects.requireNonNull(local.declare()));
        return local;
    }

    /** Gives the call a line after which nothing of its old statement has run yet. */
    private Statement standAlone(Invocation call) {
        Statement line = Workshop.line(call);
        if (call.parent() instanceof Variable variable
                && variable.parent() == line
                && line instanceof Declare declare) {
            if (declare.variables().size() > 1) {
                headers.split(declare);
            }
        } else if (call.parent() != line || !(line instanceof Evaluate)) {
            temporaries.bind(call, Naming.ofValue(call), Variable.Kind.LET);
        }
        return Workshop.line(call);
    }

    private static @Nullable Parameter parameterOf(Invocation call, Expression argument) {
        return call instanceof Call user ? user.callee().parameter(call.positionOf(argument)) : null;
    }

    private static String nameFor(Invocation call, Expression argument) {
        Parameter parameter = parameterOf(call, argument);
        return parameter == null || parameter.name().isEmpty() ? "argument" : parameter.name();
    }

    /** Swaps an argument for a local, and gives the statement that writes it back. */
    private Statement throughLocal(Invocation call, Expression argument, Statement line) {
        Parameter parameter = parameterOf(call, argument);
        Type type = parameter == null ? argument.type() : parameter.type();
        String precision = parameter == null ? argument.precision() : parameter.precision();
        Expression initial = call.modeOf(argument) == Mode.INOUT ? Workshop.copy(argument) : null;
        Declare declare = shop.local(nameFor(call, argument), Variable.Kind.VAR, type, precision, initial, line);
        if (parameter != null) {
            shop.inheritQualifiers(parameter, declare);
        }
        Variable local = Workshop.variableOf(shop.before(line, declare));
        shop.changes.replace(argument, new Reference(local));
        return Workshop.assign(argument, new Reference(local));
    }
}
