package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.ArraySize;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Construct;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Space;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;

/** Moves the initialisers of GLSL globals to where statements can stand. */
final class Initializers {
    private final Workshop shop;
    private final Headers headers;
    private final Globals globals;

    Initializers(Workshop shop, Headers headers, Globals globals) {
        this.shop = shop;
        this.headers = headers;
        this.globals = globals;
    }

    /** Has {@code main} begin by initialising a global, and then each later one whose initialiser is not constant. */
    void moveIntoMain(Variable first) {
        Function main = Objects.requireNonNull(shop.shader.entryPoint());
        List<Variable> late = new FastList<>();
        for (SourceNode line = Globals.lineOf(first); line != null; line = line.nextSibling()) {
            for (Variable variable : line instanceof Declare declare ? declare.variables() : List.<Variable>of()) {
                Expression value = variable.initializer();
                if (value != null
                        && (variable == first || !late.isEmpty())
                        && !value.constant()
                        && variable.space() == Space.PRIVATE) {
                    late.add(variable);
                }
            }
        }
        globals.keepBelow(main, Globals.lineOf(late.get(late.size() - 1)));
        Block body = Objects.requireNonNull(main.body());
        Statement start = body.first();
        for (Variable variable : late) {
            // A copy, so that the rules see the calls in it as new ones, which have a caller.
            Expression value = spelledOut(Workshop.copy(shop.take(Objects.requireNonNull(variable.initializer()))));
            shop.spellOutConversions(value);
            makeAssignable(variable);
            shop.changes.insert(body, Workshop.assign(variable, value), start);
        }
    }

    /** An initialiser list as the constructor that an assignment needs. */
    private Expression spelledOut(Expression value) {
        if (value instanceof Construct list && list.typeName() == null) {
            return shop.construct(
                    list.type(),
                    list.arguments().stream()
                            .map(part -> spelledOut(shop.take(part)))
                            .toList());
        }
        return value;
    }

    private void makeAssignable(Variable variable) {
        boolean unsized = variable.type() instanceof ArrayType
                && Objects.requireNonNull(variable.declare()).all(ArraySize.class).stream()
                        .anyMatch(size -> size.size() == null);
        if (!unsized && !variable.has("const")) {
            return;
        }
        if (Objects.requireNonNull(variable.declare()).variables().size() > 1) {
            headers.split(Objects.requireNonNull(variable.declare()));
        }
        Attribute constant = variable.attribute("const");
        if (constant != null) {
            shop.take(constant);
            variable.setKind(Variable.Kind.VAR);
        }
        if (unsized) {
            variable.children(ArraySize.class).forEach(shop::take);
            shop.changes.replace(
                    Objects.requireNonNull(variable.typeName()),
                    Objects.requireNonNull(shop.language.typeName(variable.type())));
        }
    }
}
