package org.shaderules.source.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.Declare;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Invocation;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Reference;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;

/** Places what a rule has built or written as text. */
final class Placement {
    /** Where a sketch is being made, and with what. */
    record Site(Workshop shop, Templates templates, SourceNode place) {
        Expression value(Object part) {
            if (part instanceof Expression expression) {
                return expression;
            }
            if (part instanceof Variable variable) {
                return new Reference(variable);
            }
            if (part instanceof Boolean truth) {
                return shop.truth(truth);
            }
            if (part instanceof Number number) {
                return shop.number(number);
            }
            throw new IllegalArgumentException(part + " is not an expression, a variable, a number or a boolean");
        }

        <T extends Invocation> T given(T invocation, List<Object> arguments) {
            for (Object argument : arguments) {
                List<?> several = argument instanceof List<?> list ? list : List.of(argument);
                several.forEach(each -> invocation.add(value(each)));
            }
            return invocation;
        }
    }

    private final Workshop shop;
    private final Templates templates;
    private final Headers headers;
    private final Globals globals;

    Placement(Workshop shop, Templates templates, Headers headers, Globals globals) {
        this.shop = shop;
        this.templates = templates;
        this.headers = headers;
        this.globals = globals;
    }

    /**
     * Makes detached nodes of some values.
     *
     * @param spare a detached node that is being replaced: each part of it is moved to its first use, and the rest are copies
     */
    List<Object> make(List<?> values, SourceNode place, @Nullable SourceNode spare) {
        List<SourceNode> used = new FastList<>();
        collect(values, used);
        Deque<SourceNode> ready = new ArrayDeque<>();
        List<SourceNode> moved = new FastList<>();
        for (SourceNode node : used) {
            boolean free = node == spare
                    || (spare != null && node.within(spare))
                    || (node.parent() == null && !node.attached());
            boolean moves = free
                    && !moved.contains(node)
                    && used.stream().noneMatch(other -> other != node && node.within(other));
            if (moves) {
                moved.add(node);
            }
            ready.add(moves ? node : Workshop.copy(node));
        }
        moved.forEach(shop::take);
        return build(values, new Site(shop, templates, place), ready);
    }

    private static void collect(List<?> values, List<SourceNode> used) {
        for (Object value : values) {
            if (value instanceof Sketch sketch) {
                collect(sketch.parts(), used);
            } else if (value instanceof List<?> several) {
                collect(several, used);
            } else if (value instanceof Expression || value instanceof Statement) {
                used.add((SourceNode) value);
            } else if (value == null) {
                throw new IllegalArgumentException("a part of what is being built is null");
            }
        }
    }

    private static List<Object> build(List<?> values, Site site, Deque<SourceNode> ready) {
        List<Object> built = new FastList<>(values.size());
        for (Object value : values) {
            if (value instanceof Sketch sketch) {
                built.add(sketch.recipe().make(site, build(sketch.parts(), site, ready)));
            } else if (value instanceof List<?> several) {
                built.add(build(several, site, ready));
            } else {
                built.add(value instanceof Expression || value instanceof Statement ? ready.remove() : value);
            }
        }
        return built;
    }

    Expression value(Object value, SourceNode place, @Nullable SourceNode spare) {
        return new Site(shop, templates, place)
                .value(make(List.of(value), place, spare).get(0));
    }

    Expression replace(Expression old, Object with) {
        Word marker = shop.changes.replace(old, new Word(""));
        Expression made = value(with, marker, old);
        // An abstract number would take its type from somewhere else.
        boolean loses = made.type().isAbstract()
                && !old.type().isAbstract()
                && old.type().scalar() != null
                && shop.language.converts(made.type(), old.type());
        Expression placed = shop.changes.replace(marker, loses ? shop.converted(made, old.type()) : made);
        Type before = old.type();
        for (Expression part = placed;
                !part.type().equals(before) && part.parent() instanceof Expression outer;
                part = outer) {
            before = outer.type();
            if (!before.equals(OpaqueType.UNKNOWN)) {
                shop.retyped.add(outer);
            }
            shop.changes.changed(shop.typed(outer));
        }
        reveal(placed);
        return placed;
    }

    private void reveal(SourceNode placed) {
        Function function = placed.function();
        if (function != null) {
            globals.makeVisible(placed, function);
        }
    }

    /** Makes statements at a place, from text with holes or, if the text is null, from the values themselves. */
    private List<Statement> statements(
            @Nullable String text, List<?> values, SourceNode place, @Nullable SourceNode spare) {
        List<Object> made = make(values, place, spare);
        return text != null
                ? templates.statements(text, made, place)
                : made.stream().map(Statement.class::cast).toList();
    }

    /** Makes a statement a line of a block, if it is not one. */
    private Statement asLine(Statement statement) {
        if (statement.function() == null || (statement instanceof Block && statement.block() == null)) {
            throw new IllegalArgumentException(
                    "no statement can stand beside this " + statement + "; use prepend, append or addGlobal");
        }
        headers.free(statement);
        return statement;
    }

    Variable redeclare(Variable old, String text, List<?> values) {
        Declare line = Objects.requireNonNull(old.declare());
        Function function = old.function();
        List<? extends SourceNode> made = function == null
                ? templates.declarations(text, make(values, line, null))
                : statements(text, values, asLine(line), null);
        if (made.size() != 1
                || !(made.get(0) instanceof Declare declare)
                || declare.variables().size() != 1) {
            throw new IllegalArgumentException("\"" + text + "\" must declare one variable, and nothing else");
        }
        Variable variable = Workshop.variableOf(shop.changes.replace(line, declare));
        for (Reference use : (function == null ? shop.shader : function).all(Reference.class)) {
            if (use.target() == old) {
                replace(use, variable);
            }
        }
        return variable;
    }

    void replace(Statement old, @Nullable String text, List<?> values) {
        if (old instanceof Block body && body.block() == null) {
            List<Statement> former = body.statements();
            fill(shop.prepend(body, new Empty()), text, values);
            former.forEach(shop::take);
            return;
        }
        Empty marker = shop.changes.replace(asLine(old), new Empty());
        List<Statement> made = statements(text, values, marker, old);
        if (made.size() == 1) {
            reveal(shop.changes.replace(marker, made.get(0)));
            return;
        }
        made.forEach(statement -> reveal(shop.before(marker, statement)));
        shop.dissolve(marker);
    }

    void before(Statement next, @Nullable String text, List<?> values) {
        statements(text, values, asLine(next), null).forEach(statement -> reveal(shop.before(next, statement)));
    }

    void after(Statement previous, @Nullable String text, List<?> values) {
        fill(shop.after(asLine(previous), new Empty()), text, values);
    }

    /** Puts statements in the place of a marker. */
    void fill(Empty marker, @Nullable String text, List<?> values) {
        statements(text, values, marker, null)
                .forEach(statement -> reveal(shop.changes.insert(Workshop.parentOf(marker), statement, marker)));
        shop.take(marker);
    }
}
