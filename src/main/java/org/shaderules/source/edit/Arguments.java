package org.shaderules.source.edit;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Invocation;
import org.shaderules.source.Mode;
import org.shaderules.source.Parameter;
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

    /** The call's place must be clear. The arguments that are not outputs are ignored. */
    void passThroughLocals(Invocation call, Collection<?> chosen) {
        Footprint footprint = Footprint.of(call);
        List<Expression> arguments = call.arguments();
        boolean ordered = arguments.stream().anyMatch(argument -> !argument.pure());
        Statement line = standAlone(call);
        Statement last = line;
        for (Expression argument : arguments) {
            Mode mode = call.modeOf(argument);
            if (mode != Mode.IN && chosen.contains(argument)) {
                temporaries.pin(argument, footprint);
                last = shop.after(last, throughLocal(call, argument, mode, line));
            } else if (ordered && (mode != Mode.IN || argument.type().opaque())) {
                temporaries.pin(argument, footprint);
            } else if (ordered && !argument.constant()) {
                temporaries.bind(argument, nameFor(call, argument), Variable.Kind.LET);
            }
        }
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
            temporaries.bind(call, "value", Variable.Kind.LET);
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
    private Statement throughLocal(Invocation call, Expression argument, Mode mode, Statement line) {
        Parameter parameter = parameterOf(call, argument);
        Type type = parameter == null ? argument.type() : parameter.type();
        String precision = parameter == null ? argument.precision() : parameter.precision();
        Expression initial = mode == Mode.INOUT ? Workshop.copy(argument) : null;
        Declare declare = shop.local(nameFor(call, argument), Variable.Kind.VAR, type, precision, initial, line);
        if (parameter != null) {
            shop.inheritQualifiers(parameter, declare);
        }
        Variable local = Workshop.variableOf(shop.before(line, declare));
        shop.changes.replace(argument, new Reference(local));
        return Workshop.assign(argument, new Reference(local));
    }
}
