package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.BuiltinCall;
import org.shaderules.source.Call;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Footprint;
import org.shaderules.source.Increment;
import org.shaderules.source.Index;
import org.shaderules.source.Loop;
import org.shaderules.source.OpaqueType;
import org.shaderules.source.Operator;
import org.shaderules.source.Order;
import org.shaderules.source.Places;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.SourceNode;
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
        return bindAs(
                value,
                name,
                kindFor(value, wanted),
                value.type(),
                shop.language.precisionToHold(value, Workshop.line(value)));
    }

    /** Only a constant can be a {@code const}, and some must be. */
    private Variable.Kind kindFor(Expression value, Variable.Kind wanted) {
        boolean constant = value.constant()
                && value.all(Reference.class).stream()
                        .noneMatch(use -> use.target().kind() == Variable.Kind.OVERRIDE);
        if (constant && (wanted == Variable.Kind.CONST || mustStayConstant(value))) {
            return Variable.Kind.CONST;
        }
        return wanted == Variable.Kind.VAR ? wanted : Variable.Kind.LET;
    }

    /** Nothing else is abstract, and GLSL takes no other index into samplers, outputs or an array with no size. */
    private boolean mustStayConstant(Expression constant) {
        for (Expression part = constant; part != null; part = part.enclosing(Expression.class)) {
            if (part.type().isAbstract()) {
                return true;
            }
            if (!shop.wgsl && part.parent() instanceof Index element && element.index() == part) {
                return part.constant();
            }
        }
        return false;
    }

    Variable bindAs(Expression value, String name, Variable.Kind kind, Type type, @Nullable String precision) {
        Statement line = Workshop.line(value);
        shop.dropParentheses(value);
        Word marker = shop.changes.replace(value, new Word(""));
        return declareFor(marker, shop.local(name, kind, type, precision, value, line), line)
                .target();
    }

    /** Replaces a call by a new variable, which holds a detached value. */
    Reference bindInstead(Call call, Expression value, Type type, @Nullable String precision) {
        Statement line = Workshop.line(call);
        return declareFor(
                call, shop.local(Naming.ofValue(call), Variable.Kind.LET, type, precision, value, line), line);
    }

    private Reference declareFor(SourceNode place, Declare declare, Statement line) {
        return shop.changes.replace(place, new Reference(Workshop.variableOf(shop.before(line, declare))));
    }

    /** Evaluates the indices of a place, so that a copy of it names the same storage after something with this footprint. */
    void pin(Expression place, Footprint meanwhile) {
        for (Expression coordinate : Places.coordinates(place)) {
            if (!steady(coordinate, meanwhile)) {
                bind(typedIndex(coordinate), Places.holdsAddress(coordinate) ? "address" : "index", Variable.Kind.LET);
            }
        }
    }

    /** Whatever an unknown builtin gives, if it is an index then it converts to an integer. */
    private Expression typedIndex(Expression coordinate) {
        return coordinate.type().equals(OpaqueType.UNKNOWN)
                        && coordinate.parent() instanceof Index element
                        && element.index() == coordinate
                ? shop.rework(coordinate, () -> shop.construct(Scalar.I32, List.of(coordinate)))
                : coordinate;
    }

    /** Whether a place needs no {@link #pin}. */
    static boolean pinned(Expression place, Footprint meanwhile) {
        return Places.coordinates(place).stream().allMatch(index -> steady(index, meanwhile));
    }

    /** Whether a value may be written again, and evaluated later, instead of being kept in a variable. */
    static boolean steady(Expression value, Footprint meanwhile) {
        if (!value.repeatable() && !marksNonUniform(value) && !countsTrips(value)) {
            return false;
        }
        Footprint own = Footprint.of(value);
        return !own.readsMemory() && !own.conflictsWith(meanwhile);
    }

    /** ES 100 promises only indices made of constants and loop counters, and a variable that held one would be neither. */
    private static boolean countsTrips(Expression value) {
        return value.type() == Scalar.I32
                && !value.shader().language().allows(Feature.FREE_LOOPS)
                && value.constantGiven(
                        variable -> variable.parent() instanceof Declare declare && declare.parent() instanceof Loop);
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
        shop.dropParentheses(write);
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
}
