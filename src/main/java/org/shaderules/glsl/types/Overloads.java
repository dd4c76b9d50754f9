package org.shaderules.glsl.types;

import java.util.List;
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
        Function best = null;
        long least = Long.MAX_VALUE;
        int candidates = 0;
        int ties = 0;
        // From the last, since a file that holds two stages defines a function once for each.
        for (int i = declared.size() - 1; i >= 0 && least > 0; i--) {
            long cost = cost(declared.get(i), types);
            candidates += cost == Long.MAX_VALUE ? 0 : 1;
            ties = cost == least ? ties + 1 : cost < least ? 0 : ties;
            if (cost < least) {
                best = declared.get(i);
                least = cost;
            }
        }
        if (best == null || least == 0) {
            return best;
        }
        Signature builtin = signature(best.name(), types);
        if (builtin != null && (hasUnknown(types) || builtin.cost(types) < least || least >= Conversions.IMPOSSIBLE)) {
            return null;
        }
        return candidates == 1 || (least < Conversions.IMPOSSIBLE && (ties == 0 || !hasUnknown(types))) ? best : null;
    }

    /** Gives the call its builtin and its type. */
    public static void resolve(BuiltinCall call) {
        Type[] types = typesOf(call.arguments());
        Signature signature = signature(call.name(), types);
        if (signature == null) {
            call.resolve(Builtin.unknown(call.name()), OpaqueType.UNKNOWN);
        } else {
            boolean fits = signature.cost(types) < Conversions.IMPOSSIBLE;
            call.resolve(signature.builtin(), fits ? signature.result(types) : signature.resultWhateverTheArguments());
        }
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

    /** An argument of unknown type fits any parameter, but not exactly. */
    private static long cost(Function function, Type[] types) {
        long cost = 0;
        SourceNode node = function.parameter(0);
        for (Type type : types) {
            if (!(node instanceof Parameter parameter)) {
                return Long.MAX_VALUE;
            }
            if (Conversions.isUnknown(type)) {
                cost++;
            } else {
                cost += parameter.mode() == Mode.OUT
                        ? Conversions.cost(parameter.type(), type)
                        : Conversions.cost(type, parameter.type());
            }
            node = node.nextSibling();
        }
        return node instanceof Parameter ? Long.MAX_VALUE : cost;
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
