package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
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
    private final Variable made;
    private final Statement line;
    /** The pasted statements below the declaration of the result. */
    private final List<Statement> between;

    final Variable heir;

    private Takeover(Workshop shop, Variable made, Variable heir, List<Statement> between) {
        this.shop = shop;
        this.made = made;
        this.heir = heir;
        this.between = between;
        line = Workshop.line(heir);
    }

    /**
     * Null unless the call initialises a variable, and the result is a local that an edit made.
     *
     * @param above the statement before those that were pasted
     */
    static @Nullable Takeover of(Workshop shop, Call call, Expression result, @Nullable Statement above) {
        Statement line = Workshop.line(call);
        if (!(result instanceof Reference use
                && use.target().parent() instanceof Declare declare
                && declare.firstToken() == SourceNode.NONE
                && call.parent() instanceof Variable heir
                && heir.parent() == line)) {
            return null;
        }
        List<Statement> between = new FastList<>();
        for (Statement pasted = line.previous(); pasted != null && pasted != above; pasted = pasted.previous()) {
            if (pasted == declare) {
                return new Takeover(shop, use.target(), heir, between);
            }
            between.add(pasted);
        }
        return null;
    }

    boolean alike() {
        return made.kind() == Variable.Kind.VAR
                && made.type().equals(heir.type())
                && Objects.equals(made.precision(), heir.precision())
                && plain(made)
                && plain(heir);
    }

    boolean captures() {
        return between.stream().anyMatch(pasted -> mentions(pasted, heir.name()));
    }

    /** The result must be the heir's initialiser. */
    void merge() {
        for (Statement pasted : between) {
            for (Reference use : pasted.all(Reference.class)) {
                if (use.target() == made) {
                    shop.changes.replace(use, new Reference(heir));
                }
            }
        }
        redeclare();
        shop.changes.raiseTrail(line);
        shop.changes.replace(Objects.requireNonNull(made.declare()), shop.take(line));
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

    private void redeclare() {
        shop.take(Objects.requireNonNull(heir.initializer()));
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
