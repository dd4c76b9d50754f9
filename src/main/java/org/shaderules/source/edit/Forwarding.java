package org.shaderules.source.edit;

import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Assignment;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.Function;
import org.shaderules.source.Member;
import org.shaderules.source.Mode;
import org.shaderules.source.Operator;
import org.shaderules.source.Parameter;
import org.shaderules.source.Places;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Statement;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;

/**
 * Recognises a function that hands its inputs, in order, to one call, and then assigns its outputs, in order, from the result.
 * Such a body is itself the copying in and out that a call does, so arguments can be pasted into it whatever they alias.
 */
final class Forwarding {
    private Forwarding() {}

    /** Whether every argument of a call can be pasted, once the indices of its outputs have been evaluated. */
    static boolean takesArguments(Call call, Footprint footprint) {
        if (!forwards(call.callee())) {
            return false;
        }
        List<Expression> arguments = call.arguments();
        List<Parameter> parameters = call.callee().parameters();
        boolean effectLater = false;
        boolean pure = arguments.stream().allMatch(Expression::pure);
        for (int i = arguments.size() - 1; i >= 0; i--) {
            Expression argument = arguments.get(i);
            Parameter parameter = parameters.get(i);
            boolean place = parameter.mode() != Mode.IN || Substitution.handle(parameter);
            // An index that is evaluated early must not overtake an effect, nor an inout be read before one.
            if (!passesAsIs(argument, parameter)
                    || (place && Places.storage(argument) == null)
                    || (place
                            && !pure
                            && !Places.coordinates(argument).stream()
                                    .allMatch(index -> Temporaries.steady(index, footprint)))
                    || (effectLater && parameter.usage() == Mode.INOUT)) {
                return false;
            }
            effectLater |= !argument.pure();
        }
        return true;
    }

    private static boolean passesAsIs(Expression argument, Parameter parameter) {
        boolean convertible = parameter.type().scalar() != null && parameter.mode() != Mode.INOUT;
        return (convertible || argument.type().equals(parameter.type()))
                && parameter.attributes().stream().noneMatch(Workshop::qualifiesValue);
    }

    private static boolean forwards(Function function) {
        List<Parameter> parameters = function.parameters();
        Statement line = Objects.requireNonNull(function.body()).first();
        Variable results =
                line instanceof Declare declare && declare.variables().size() == 1 ? declare.variable() : null;
        Assignment first = assignment(line);
        Expression source = results != null ? results.initializer() : first == null ? null : first.value();
        if (line == null || !(source instanceof Call call) || !passesInputs(call, parameters)) {
            return false;
        }
        line = results == null ? line : line.next();
        int outputs = 0;
        for (Parameter parameter : parameters) {
            if (parameter.output()) {
                Assignment store = assignment(line);
                if (line == null
                        || store == null
                        || !names(store.target(), parameter)
                        || !(store == first || fieldOf(store.value(), results))) {
                    return false;
                }
                line = line.next();
                outputs++;
            }
        }
        return outputs > 0
                && (line == null
                        || (line instanceof Return exit && exit.next() == null && fieldOf(exit.value(), results)));
    }

    private static boolean passesInputs(Call call, List<Parameter> parameters) {
        Iterator<Expression> arguments = call.arguments().iterator();
        return call.callee().parameters().stream().noneMatch(Parameter::output)
                && parameters.stream()
                        .allMatch(input ->
                                input.usage() == Mode.OUT || (arguments.hasNext() && names(arguments.next(), input)))
                && !arguments.hasNext();
    }

    private static @Nullable Assignment assignment(@Nullable Statement line) {
        return line instanceof Evaluate evaluate
                        && evaluate.expression() instanceof Assignment store
                        && store.operator() == null
                ? store
                : null;
    }

    private static boolean names(Expression expression, Parameter parameter) {
        Expression name = expression instanceof Unary pointee && pointee.operator() == Operator.DEREFERENCE
                ? pointee.operand()
                : expression;
        return name instanceof Reference reference && reference.target() == parameter;
    }

    private static boolean fieldOf(@Nullable Expression expression, @Nullable Variable results) {
        return expression instanceof Member member
                && member.field() != null
                && member.base() instanceof Reference base
                && base.target() == results;
    }
}
