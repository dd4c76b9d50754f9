package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.Arm;
import org.shaderules.source.Attribute;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.Call;
import org.shaderules.source.Continuing;
import org.shaderules.source.Declare;
import org.shaderules.source.DeclaredCondition;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Loop;
import org.shaderules.source.Reference;
import org.shaderules.source.Remark;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.TypeName;
import org.shaderules.source.Variable;

/** Takes loops, {@code else if} chains and lists of variables apart, so that a statement can go before a part of them. */
final class Headers {
    /** Counting the arms of a chain stops here, which keeps a long one linear. */
    private static final int MOST_COUNTED = 16;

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

    /** How many levels a chain would nest if room were made in it arm by arm. */
    static int nesting(Arm arm) {
        If chain = (If) Workshop.parentOf(arm);
        int nested = 0;
        for (If outer = chain;
                outer.parent() instanceof Block block && made(block) && block.parent() instanceof If above;
                outer = above) {
            nested++;
        }
        for (Block block = chain.otherwise();
                block != null && made(block) && block.last() instanceof If inner;
                block = inner.otherwise()) {
            nested++;
        }
        if (arm.condition().pure() && arm.condition().all(Call.class).isEmpty()) {
            return nested + 1;
        }
        return nested
                + (int) chain.arms().stream()
                        .skip(1)
                        .filter(alike(arm))
                        .limit(MOST_COUNTED)
                        .count();
    }

    private static boolean made(Block block) {
        return block.firstToken() == SourceNode.NONE;
    }

    /** The arms that are likely to need room for the same reason as this one: an effect, a call, or one that we cannot tell. */
    private static Predicate<Arm> alike(Arm arm) {
        if (!arm.condition().pure()) {
            return other -> !other.condition().pure();
        }
        return arm.condition().all(Call.class).isEmpty()
                ? other -> true
                : other -> !other.condition().all(Call.class).isEmpty();
    }

    /** {@code else if (c) ..} becomes {@code else { if (c) .. }}. */
    void nest(Arm arm) {
        SourceNode chain = Workshop.parentOf(arm);
        If rest = restFrom(arm);
        for (SourceNode part = arm, next; part != null; part = next) {
            next = part.nextSibling();
            rest.add(shop.take(part));
        }
        shop.changes.insert(chain, Workshop.block(List.of(rest)), null);
    }

    /** An empty chain to move an arm into, under the comments that stood above its {@code else}. */
    private If restFrom(Arm arm) {
        If rest = new If();
        int keyword = arm.firstToken() - 1;
        if (keyword > 0
                && shop.shader.tokens().spelling(keyword).equals("else")
                && shop.shader.tokens().mayFollowComment(keyword)) {
            shop.changes.remark(rest, List.of(new Remark(keyword, Remark.Part.LEADING)));
        }
        return rest;
    }

    /** Cuts a chain into separate statements side by side. A flag carries "no arm so far" on, unless every arm leaves. */
    void flatten(Arm arm) {
        If chain = (If) Workshop.parentOf(arm);
        Predicate<Arm> starts = alike(arm);
        MutableList<If> pieces = FastList.newListWith(chain);
        for (SourceNode part = chain.firstArm().nextSibling(), next; part != null; part = next) {
            next = part.nextSibling();
            if (part instanceof Arm later && starts.test(later)) {
                pieces.add(restFrom(later));
            }
            if (pieces.size() > 1) {
                pieces.getLast().add(shop.take(part));
            }
        }
        boolean leaves = pieces.subList(0, pieces.size() - 1).allSatisfy(If::guardClause);
        Variable undecided = leaves ? null : shop.flagBefore(chain, "undecided", false);
        Statement last = chain;
        for (If piece : pieces) {
            Statement line = piece;
            if (undecided != null && piece != pieces.getLast()) {
                shop.changes.insert(piece, Workshop.block(List.of(Workshop.assign(undecided, shop.truth(true)))), null);
            }
            if (undecided != null && piece != chain) {
                line = piece == pieces.getLast()
                        ? Workshop.ifThen(new Reference(undecided), piece)
                        : Workshop.ifThen(
                                new Reference(undecided), Workshop.assign(undecided, shop.truth(false)), piece);
            }
            last = piece == chain ? chain : shop.after(last, line);
        }
        shop.changes.handTrail(chain, last);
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
