package org.shaderules.wgsl.types;

import java.util.List;
import java.util.Set;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Builtin;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Effect;
import org.shaderules.source.Expression;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
import org.shaderules.source.TypeName;

/** One signature of a builtin function. */
public final class Overload {
    /** A parameter, or a field of a result. Its label is its name with the marks that {@code builtins.txt} describes. */
    record Part(String label, Pattern type) {
        static List<Part> parseAll(String text) {
            List<Part> parts = new FastList<>();
            for (String part :
                    text.isEmpty() ? new String[0] : text.replace("]", "").split(",", -1)) {
                int colon = part.indexOf(':');
                parts.add(new Part(part.substring(0, colon).strip(), Pattern.parse(part.substring(colon + 2))));
            }
            return parts;
        }
    }

    private final Set<Trait> traits;
    private final Builtin builtin;
    private final List<Part> parameters;
    private final List<Part> results;
    private final boolean floatsOnly;
    private final boolean concreteOnly;

    Overload(String name, Set<Trait> traits, String signature) {
        this.traits = traits;
        int close = signature.indexOf(") -> ");
        int limit = signature.indexOf(" for ");
        String result = signature.substring(close + 5, limit < 0 ? signature.length() : limit);
        parameters = Part.parseAll(signature.substring(1, close));
        results = result.startsWith("{")
                ? Part.parseAll(result.substring(1, result.length() - 1))
                : List.of(new Part("", Pattern.parse(result)));
        floatsOnly = limit >= 0 && signature.endsWith(" float");
        concreteOnly = signature.contains(" for concrete");
        int constants = 0;
        for (int i = 0; i < parameters.size(); i++) {
            constants |= parameters.get(i).label.endsWith("=") ? 1 << i : 0;
        }
        builtin = new Builtin(name, effect(traits), 0, 0, constants);
    }

    private static Effect effect(Set<Trait> traits) {
        if (traits.contains(Trait.WRITES)) {
            return Effect.WRITES;
        }
        if (traits.contains(Trait.DERIVATIVE) || traits.contains(Trait.SUBGROUP)) {
            return Effect.CONVERGENT;
        }
        return traits.contains(Trait.READS) ? Effect.READS : Effect.NONE;
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public boolean needsUniform(int argument) {
        return argument < parameters.size() && parameters.get(argument).label.endsWith("!");
    }

    Builtin builtin() {
        return builtin;
    }

    List<Part> parameters() {
        return parameters;
    }

    /** One unnamed part, or the fields of a struct. */
    List<Part> results() {
        return results;
    }

    /** What the arguments make of the variables; null if they do not fit. */
    @Nullable
    Bindings match(BuiltinCall call) {
        Bindings bindings = new Bindings();
        int position = 0;
        for (SourceNode child = call.firstChild(); child != null; child = child.nextSibling()) {
            if (child instanceof TypeName template) {
                bindings.template = template.type();
            } else if (position == parameters.size()
                    || !parameters.get(position++).type.matches(((Expression) child).type(), bindings)) {
                return null;
            }
        }
        if (position < parameters.size() && !parameters.get(position).label.startsWith("[")) {
            return null;
        }
        Scalar scalar = floatsOnly && bindings.scalar == Scalar.ABSTRACT_INT ? Scalar.ABSTRACT_FLOAT : bindings.scalar;
        if (scalar != null) {
            boolean mayStayAbstract = scalar.isAbstract() && !concreteOnly && Typer.knownWhenCompiled(call);
            bindings.scalar = mayStayAbstract ? scalar : Conversions.concrete(scalar);
        }
        return bindings;
    }
}
