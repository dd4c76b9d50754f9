package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.Continuing;
import org.shaderules.source.Declare;
import org.shaderules.source.DeclaredCondition;
import org.shaderules.source.Expression;
import org.shaderules.source.Filters;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Reference;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/** Takes loops and lists of variables apart, so that a statement can go before a part of them. */
final class Headers {
    private final Workshop shop;

    Headers(Workshop shop) {
        this.shop = shop;
    }

    /** {@code for (init; ..)} becomes {@code { init; for (; ..) }}. */
    void moveInitializerOut(Loop loop) {
        Statement initializer = loop.initializer();
        if (initializer == null) {
            return;
        }
        if (initializer instanceof Declare) {
            Block scope = shop.changes.replace(loop, new Block(true));
            shop.append(scope, loop);
        }
        shop.before(loop, shop.take(initializer));
    }

    /** {@code while (c) { .. }} becomes {@code while (true) { if (!c) break; .. }}, and a {@code for} likewise. */
    void moveConditionIn(Loop loop) {
        Expression condition = loop.condition();
        if (condition == null) {
            return;
        }
        detachCondition(loop, condition);
        if (condition instanceof DeclaredCondition declared) {
            Declare declare = shop.take(declared.declare());
            shop.prepend(loop.body(), breakUnless(new Reference(Workshop.variableOf(declare))));
            shop.prepend(loop.body(), declare);
        } else {
            shop.prepend(loop.body(), breakUnless(condition));
        }
    }

    private void detachCondition(Loop loop, Expression condition) {
        if (loop.form() == Loop.Form.FOR) {
            shop.take(condition);
        } else {
            shop.changes.replace(condition, shop.truth(true));
        }
    }

    private If breakUnless(Expression condition) {
        return Workshop.ifThen(shop.not(condition), new Break());
    }

    /** Moves what a loop runs between two trips, its step or a {@code do}'s condition, to the end of its body. */
    void moveToEnd(Loop loop) {
        shop.append(loop.body(), takeBetweenTrips(loop));
    }

    /** Moves the same to the start of its body, to be skipped on the first trip. There a {@code continue} reaches it. */
    void moveToNextTrip(Loop loop) {
        Statement between = takeBetweenTrips(loop);
        if (loop.form() == Loop.Form.FOR) {
            moveConditionIn(loop);
        }
        Variable again = shop.flagBefore(loop, "again", false);
        shop.prepend(loop.body(), Workshop.assign(again, shop.truth(true)));
        shop.prepend(loop.body(), Workshop.ifThen(new Reference(again), between));
    }

    private Statement takeBetweenTrips(Loop loop) {
        if (loop.form() != Loop.Form.DO) {
            return shop.take(Objects.requireNonNull(loop.step()));
        }
        Expression condition = Objects.requireNonNull(loop.condition());
        detachCondition(loop, condition);
        return breakUnless(condition);
    }

    /** WGSL's {@code for} becomes a {@code loop} whose {@code continuing} holds the step. */
    void moveStepToContinuing(Loop loop) {
        moveInitializerOut(loop);
        moveConditionIn(loop);
        Loop plain = new Loop(Loop.Form.LOOP);
        shop.changes.replace(loop, plain);
        Statement step = shop.take(Objects.requireNonNull(loop.step()));
        loop.attributes().forEach(attribute -> shop.changes.insert(plain, shop.take(attribute), null));
        Block body = shop.take(loop.body());
        shop.append(body, new Continuing(Workshop.block(List.of(step))));
        shop.changes.insert(plain, body, null);
    }

    /** {@code @diagnostic(..) if c { .. }} becomes {@code @diagnostic(..) { if c { .. } }}. */
    void moveFiltersOut(Statement line) {
        Block scope = shop.changes.replace(line, new Block(true));
        Filters.of(line).forEach(filter -> shop.changes.insert(scope, shop.take(filter), null));
        shop.append(scope, line);
    }

    /** {@code float a, b;} becomes {@code float a; float b;}, for every variable. */
    void split(Declare declare) {
        List<Variable> variables = declare.variables();
        TypeName type = Objects.requireNonNull(declare.typeName());
        Struct defined = type.definition();
        if (defined != null && defined.name().isEmpty()) {
            shop.changes.rename(defined, "Unnamed");
            shop.changes.reshape(defined);
        }
        SourceNode next = declare.nextSibling();
        List<Attribute> attributes = declare.attributes();
        for (Variable variable : variables.subList(1, variables.size())) {
            Declare own = new Declare();
            attributes.forEach(attribute -> own.add(Workshop.copy(attribute)));
            own.add(defined == null ? Workshop.copy(type) : shop.language.typeName(type.type()));
            own.add(shop.take(variable));
            shop.changes.insert(Workshop.parentOf(declare), own, next);
        }
    }

    /** Brings a statement in a loop's header out into a block, by the same steps that the rules of hoisting take. */
    void free(Statement statement) {
        if (!(statement.parent() instanceof Loop loop) || statement instanceof Block) {
            return;
        }
        if (statement == loop.initializer()) {
            moveInitializerOut(loop);
        } else if (shop.wgsl) {
            moveStepToContinuing(loop);
        } else if (loop.continues()) {
            moveToNextTrip(loop);
        } else {
            moveToEnd(loop);
        }
    }
}
