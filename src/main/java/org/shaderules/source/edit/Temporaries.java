package org.shaderules.source.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Conditional;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.Footprint;
import org.shaderules.source.If;
import org.shaderules.source.Increment;
import org.shaderules.source.Operator;
import org.shaderules.source.Order;
import org.shaderules.source.Places;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Statement;
import org.shaderules.source.Type;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;
import org.shaderules.source.Write;

/** Moves values into new variables before their statements. The place must be clear: see {@link Lift}. */
final class Temporaries {
    private final Workshop shop;

    Temporaries(Workshop shop) {
        this.shop = shop;
    }

    /** {@code f(e)} becomes {@code let name = e; f(name)}. */
    Variable bind(Expression value, String name, Variable.Kind wanted) {
        return bindAs(value, name, kindFor(value, wanted), value.type(), value.precision());
    }

    /** Only a {@code const} can stay abstract, and only a constant can be one. */
    private Variable.Kind kindFor(Expression value, Variable.Kind wanted) {
        if (wanted == Variable.Kind.VAR) {
            return wanted;
        }
        boolean constant = (wanted != Variable.Kind.LET || value.type().isAbstract())
                && value.constant()
                && value.all(Reference.class).stream()
                        .noneMatch(use -> use.target().kind() == Variable.Kind.OVERRIDE);
        return constant ? Variable.Kind.CONST : Variable.Kind.LET;
    }

    Variable bindAs(Expression value, String name, Variable.Kind kind, Type type, @Nullable String precision) {
        Statement line = Workshop.line(value);
        Word marker = shop.changes.replace(value, new Word(""));
        Variable variable =
                Workshop.variableOf(shop.before(line, shop.local(name, kind, type, precision, value, line)));
        shop.changes.replace(marker, new Reference(variable));
        return variable;
    }

    /** Evaluates the indices of a place, so that a copy of it names the same storage after something with this footprint. */
    void pin(Expression place, Footprint meanwhile) {
        for (Expression coordinate : Places.coordinates(place)) {
            if (!steady(coordinate, meanwhile)) {
                bind(coordinate, Places.holdsAddress(coordinate) ? "address" : "index", Variable.Kind.LET);
            }
        }
    }

    /** Whether a value may be written again, and evaluated later, instead of being kept in a variable. */
    static boolean steady(Expression value, Footprint meanwhile) {
        if (!value.repeatable() && !marksNonUniform(value)) {
            return false;
        }
        Footprint own = Footprint.of(value);
        return !own.readsMemory() && !own.conflictsWith(meanwhile);
    }

    private static boolean marksNonUniform(Expression value) {
        return value instanceof BuiltinCall call
                && call.name().equals("nonuniformEXT")
                && call.arguments().stream().allMatch(Expression::repeatable);
    }

    /** {@code f(n += 2)} becomes {@code n += 2; f(n)}, with a variable for the value unless the target is sure to keep it. */
    void separate(Write write, String name) {
        Statement line = Workshop.line(write);
        Footprint footprint = Footprint.of(write);
        pin(write.target(), footprint);
        Expression target = write.target();
        Footprint read = Footprint.of(target);
        boolean postfix = write instanceof Increment step && !step.prefix();
        boolean plain = write instanceof Assignment assignment && assignment.operator() == null;
        if (plain && read.readsMemory()) {
            // Such a target may be write-only, or be changed by others.
            Expression value = ((Assignment) write).value();
            Variable kept = bindAs(value, name, Variable.Kind.LET, target.type(), target.precision());
            shop.changes.replace(write, new Reference(kept));
            shop.before(line, shop.evaluate(write));
            return;
        }
        boolean keeps = !postfix && target.repeatable() && !Order.disturbed(write, read);
        Expression value = shop.changes.replace(write, Workshop.copy(target));
        if (postfix) {
            bind(value, name, Variable.Kind.LET);
        }
        shop.before(line, shop.evaluate(write));
        if (!postfix && !keeps) {
            bind(value, name, Variable.Kind.LET);
        }
    }

    /** {@code a[i()] += e} becomes {@code let index = i(); a[index] = a[index] + e}. */
    void spellOut(Assignment compound) {
        Operator operator = Objects.requireNonNull(compound.operator());
        pin(compound.target(), Footprint.of(compound));
        shop.rework(compound, () -> {
            Expression value = shop.take(compound.value());
            Expression target = shop.take(compound.target());
            return new Assignment(null, target, shop.typed(new Binary(operator, Workshop.copy(target), value)));
        });
    }

    /** Turns {@code &&}, {@code ||}, {@code ?:} or a list of commas into statements before its own. */
    void unfold(Expression wrapper) {
        if (wrapper instanceof Binary list && list.operator() == Operator.COMMA) {
            unfoldList(list);
            return;
        }
        Statement line = Workshop.line(wrapper);
        boolean unused = wrapper.parent() == line && line instanceof Evaluate statement && !statement.phony();
        String precision = wrapper.precision();
        Word marker = shop.changes.replace(wrapper, new Word(""));
        Variable result = wrapper instanceof Conditional choice
                ? unfoldChoice(choice, line, unused, precision)
                : unfoldLogical((Binary) wrapper, line, unused);
        if (result == null) {
            shop.dissolve(line);
        } else {
            shop.changes.replace(marker, new Reference(result));
        }
    }

    private @Nullable Variable unfoldChoice(
            Conditional choice, Statement line, boolean unused, @Nullable String precision) {
        Expression whenFalse = shop.take(choice.whenFalse());
        Expression whenTrue = shop.take(choice.whenTrue());
        Variable result = unused
                ? null
                : Workshop.variableOf(shop.before(
                        line, shop.local("chosen", Variable.Kind.VAR, choice.type(), precision, null, line)));
        If chain = Workshop.ifThen(shop.take(choice.condition()), yielding(result, whenTrue));
        chain.add(Workshop.block(List.of(yielding(result, whenFalse))));
        shop.before(line, chain);
        return result;
    }

    private @Nullable Variable unfoldLogical(Binary logical, Statement line, boolean unused) {
        Expression right = shop.take(logical.right());
        Expression test = shop.take(logical.left());
        Variable result = null;
        if (!unused) {
            result = Workshop.variableOf(
                    shop.before(line, shop.local("holds", Variable.Kind.VAR, Scalar.BOOL, null, test, line)));
            test = new Reference(result);
        }
        shop.before(
                line,
                Workshop.ifThen(logical.operator() == Operator.AND ? test : shop.not(test), yielding(result, right)));
        return result;
    }

    private Statement yielding(@Nullable Variable result, Expression value) {
        return result == null ? shop.evaluate(value) : Workshop.assign(result, value);
    }

    private void unfoldList(Binary list) {
        Statement line = Workshop.line(list);
        Expression last = list.right();
        shop.rework(list, () -> shop.take(last));
        Deque<Expression> earlier = new ArrayDeque<>();
        Expression rest = shop.take(list.left());
        while (rest instanceof Binary link && link.operator() == Operator.COMMA) {
            earlier.push(shop.take(link.right()));
            rest = shop.take(link.left());
        }
        earlier.push(rest);
        earlier.forEach(part -> shop.before(line, shop.evaluate(part)));
    }
}
