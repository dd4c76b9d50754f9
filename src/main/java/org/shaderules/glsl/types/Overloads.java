package org.shaderules.glsl.types;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Mode;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.OverloadSet;
import org.shaderules.source.Parameter;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Type;

/** Chooses the function that a call means, among the shader's own and the builtins. */
public final class Overloads {
    private Overloads() {}

    /** Null if a builtin fits better, or if the arguments do not tell which of the functions is meant. */
    public static @Nullable Function choose(OverloadSet overloads, List<Expression> arguments) {
        Type[] types = typesOf(arguments);
        List<Function> alike = overloads.all().size() == 1 || hasUnknown(types) ? List.of() : overloads.alike(types);
        return choose(alike.isEmpty() ? overloads.all() : alike, types);
    }

    private static @Nullable Function choose(List<Function> declared, Type[] types) {
        List<Function> viable = new ArrayList<>(0);
        Function sameArity = null;
        int ofSameArity = 0;
        // From the last, since a file that holds two stages defines a function once for each.
        for (int i = declared.size() - 1; i >= 0; i--) {
            long cost = cost(declared.get(i), types);
            if (cost == 0) {
                return declared.get(i);
            }
            if (cost < Conversions.IMPOSSIBLE) {
                viable.add(declared.get(i));
            }
            if (cost != Long.MAX_VALUE) {
                sameArity = declared.get(i);
                ofSameArity++;
            }
        }
        if (sameArity == null) {
            return null;
        }
        Function best = ofSameArity == 1 ? sameArity : best(viable, types);
        Signature builtin = signature(sameArity.name(), types);
        return best == null || builtin == null || (!viable.isEmpty() && beats(best, builtin, types)) ? best : null;
    }

    private static boolean beats(Function function, Signature builtin, Type[] types) {
        return !hasUnknown(types) && cost(function, types) <= builtin.cost(types);
    }

    /** The one that is better than each other in some argument, and worse in none. Costs do not add up to that. */
    private static @Nullable Function best(List<Function> viable, Type[] types) {
        Function best = null;
        for (Function function : viable) {
            best = best == null || betterSomewhere(function, best, types) ? function : best;
        }
        for (Function other : viable) {
            Function chosen = Objects.requireNonNull(best);
            if (!sameParameters(chosen, other)
                    && (betterSomewhere(other, chosen, types) || !betterSomewhere(chosen, other, types))) {
                return null;
            }
        }
        return best;
    }

    private static boolean betterSomewhere(Function one, Function other, Type[] types) {
        List<Parameter> ones = one.parameters();
        List<Parameter> others = other.parameters();
        return IntStream.range(0, types.length)
                .anyMatch(i -> Conversions.better(cost(ones.get(i), types[i]), cost(others.get(i), types[i])));
    }

    private static boolean sameParameters(Function one, Function other) {
        return one.parameters().stream()
                .map(Parameter::type)
                .toList()
                .equals(other.parameters().stream().map(Parameter::type).toList());
    }

    /**
     * Whether compilers differ on a call that converts its arguments: some let the shader's own functions hide the builtins of
     * their name, and some do not.
     */
    public static boolean contested(BuiltinCall call, List<Function> declared) {
        Type[] types = typesOf(call.arguments());
        Signature builtin = signature(call.name(), types);
        return (builtin == null || builtin.cost(types) > 0)
                && declared.stream().anyMatch(function -> cost(function, types) < Conversions.IMPOSSIBLE);
    }

    /** Gives the call its builtin and its type. */
    public static void resolve(BuiltinCall call) {
        Type[] types = typesOf(call.arguments());
        Signature signature = signature(call.name(), types);
        if (signature == null) {
            call.resolve(Builtin.unknown(call.name()), OpaqueType.UNKNOWN);
        } else {
            boolean fits = signature.cost(types) < Conversions.IMPOSSIBLE;
            call.resolve(signature.builtin(), fits ? signature.result(types) : resultOfAll(call.name(), types.length));
        }
    }

    /** Arguments of an extension's types fit no signature, and then the result is known only if all give the same. */
    private static Type resultOfAll(String name, int count) {
        List<Type> results = BuiltinFunctions.signatures(name).stream()
                .filter(signature -> signature.takes(count))
                .map(Signature::resultWhateverTheArguments)
                .distinct()
                .toList();
        return results.size() == 1 ? results.getFirst() : OpaqueType.UNKNOWN;
    }

    /** Whether some signature of the builtin takes the call's arguments. */
    public static boolean fits(BuiltinCall call) {
        Type[] types = typesOf(call.arguments());
        Signature signature = signature(call.name(), types);
        return signature != null && signature.cost(types) < Conversions.IMPOSSIBLE;
    }

    static @Nullable Signature signatureOf(BuiltinCall call) {
        return signature(call.name(), typesOf(call.arguments()));
    }

    private static @Nullable Signature signature(String name, Type[] types) {
        List<Signature> signatures = BuiltinFunctions.signatures(name);
        Signature best = null;
        long least = Long.MAX_VALUE;
        for (int i = 0; i < signatures.size() && least > 0; i++) {
            long cost =
                    signatures.get(i).takes(types.length) ? signatures.get(i).cost(types) : Long.MAX_VALUE;
            if (cost < least) {
                best = signatures.get(i);
                least = cost;
            }
        }
        return best;
    }

    private static long cost(Function function, Type[] types) {
        long cost = 0;
        SourceNode node = function.parameter(0);
        for (Type type : types) {
            if (!(node instanceof Parameter parameter)) {
                return Long.MAX_VALUE;
            }
            cost += cost(parameter, type);
            node = node.nextSibling();
        }
        return node instanceof Parameter ? Long.MAX_VALUE : cost;
    }

    /** An argument of unknown type or length may fit, but not exactly. */
    private static long cost(Parameter parameter, Type argument) {
        Type formal = parameter.type();
        if (Conversions.isUnknown(argument)) {
            return 1;
        }
        long cost = parameter.mode() == Mode.OUT ? 0 : Conversions.cost(argument, formal);
        cost += parameter.mode() == Mode.IN ? 0 : Conversions.cost(formal, argument);
        return cost == 0 && !Conversions.surelySame(argument, formal) ? 1 : cost;
    }

    private static boolean hasUnknown(Type[] types) {
        for (Type type : types) {
            if (Conversions.isUnknown(type)) {
                return true;
            }
        }
        return false;
    }

    private static Type[] typesOf(List<Expression> arguments) {
        Type[] types = new Type[arguments.size()];
        for (int i = 0; i < types.length; i++) {
            types[i] = arguments.get(i).type();
        }
        return types;
    }
}
