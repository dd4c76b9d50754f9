package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Named;
import org.shaderules.source.Reference;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/** Lets the variable that a call initialises be the result of the pasted body: {@code T result; .. T x = result;} becomes {@code T x; ..}. */
final class Takeover {
    private final Workshop shop;
    private final Call call;
    private final Statement line;
    private final @Nullable Statement above;

    /** @param above the statement before those that were pasted */
    Takeover(Workshop shop, Call call, @Nullable Statement above) {
        this.shop = shop;
        this.call = call;
        this.above = above;
        line = Workshop.line(call);
    }

    /** False, with nothing changed, unless the result is a variable that an edit made and the two are declared alike. */
    boolean of(Expression result) {
        if (!(result instanceof Reference use
                && call.parent() instanceof Variable heir
                && heir.parent() == line
                && alike(use.target(), heir))) {
            return false;
        }
        Variable made = use.target();
        List<Reference> uses = new FastList<>();
        Statement pasted = line.previous();
        for (; pasted != null && pasted != above && pasted != made.declare(); pasted = pasted.previous()) {
            if (mentions(pasted, heir.name())) {
                return false;
            }
            pasted.all(Reference.class).stream()
                    .filter(each -> each.target() == made)
                    .forEach(uses::add);
        }
        if (pasted == null || pasted == above) {
            return false;
        }
        uses.forEach(each -> shop.changes.replace(each, new Reference(heir)));
        redeclare(heir, made);
        shop.changes.raiseTrail(line);
        shop.changes.replace(pasted, shop.take(line));
        return true;
    }

    private static boolean alike(Variable made, Variable heir) {
        return made.parent() instanceof Declare declare
                && declare.firstToken() == SourceNode.NONE
                && made.kind() == Variable.Kind.VAR
                && made.type().equals(heir.type())
                && !(heir.type() instanceof ArrayType)
                && Objects.equals(made.precision(), heir.precision())
                && plain(made)
                && plain(heir);
    }

    private static boolean plain(Variable variable) {
        return variable.parent() instanceof Declare declare
                && declare.variables().size() == 1
                && variable.attributes().stream().allMatch(Attribute::precision);
    }

    /** Whether some code means something else by a name, which the variable would hide there. */
    private static boolean mentions(Statement code, String name) {
        return code.all(SourceNode.class).stream().anyMatch(node -> name.equals(outerName(node)));
    }

    private static @Nullable String outerName(SourceNode node) {
        if (node instanceof BuiltinCall builtin) {
            return builtin.name();
        }
        Declaration meant = node instanceof Named use ? use.named() : null;
        return meant == null || meant.introduced() ? null : meant.name();
    }

    private void redeclare(Variable heir, Variable made) {
        shop.take(call);
        heir.setKind(Variable.Kind.VAR);
        TypeName type = made.typeName();
        if (heir.typeName() == null && type != null) {
            shop.changes.insert(heir, shop.take(type), null);
        }
        Expression first = made.initializer();
        if (first != null) {
            shop.changes.insert(heir, shop.take(first), null);
        }
    }
}
