package org.shaderules.source.edit;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.Break;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Empty;
import org.shaderules.source.Expression;
import org.shaderules.source.Feature;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Named;
import org.shaderules.source.Reference;
import org.shaderules.source.Return;
import org.shaderules.source.Scalar;
import org.shaderules.source.Scopes;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Unary;
import org.shaderules.source.Variable;
import org.shaderules.source.Verbatim;
import org.shaderules.source.facts.Exit;

/** The edits that lead all of a function's returns to its end. Each keeps what the function computes. */
final class Exits {
    private final Workshop shop;
    private final Templates templates;

    Exits(Workshop shop, Templates templates) {
        this.shop = shop;
        this.templates = templates;
    }

    private static Block bodyOf(Function function) {
        return Objects.requireNonNull(function.body());
    }

    /** Declares the result, and returns it at the end. */
    Exit open(Function function) {
        int returns = function.returnCount();
        if (function.returnType() == Scalar.VOID) {
            return new Exit(function, null, null, returns);
        }
        Block body = bodyOf(function);
        Declare declare =
                shop.local("result", Variable.Kind.VAR, function.returnType(), function.precision(), null, function);
        shop.inheritQualifiers(function, declare);
        Variable result = Workshop.variableOf(shop.prepend(body, declare));
        return new Exit(function, result, shop.append(body, new Return(new Reference(result))), returns);
    }

    Variable declareFlag(Exit exit) {
        Declare declare =
                shop.local("returned", Variable.Kind.VAR, Scalar.BOOL, null, shop.truth(false), exit.function());
        return Workshop.variableOf(shop.prepend(bodyOf(exit.function()), declare));
    }

    /** How many times guards would have to nest, because a declaration stands between two statements that may return. */
    static int guardDepth(Function function) {
        MutableSet<SourceNode> leaving = new UnifiedSet<>();
        int depth = 0;
        for (Return exit : function.all(Return.class)) {
            for (Statement line = exit; line != null && leaving.add(line); line = line.owner()) {
                Statement earlier = line.breakTarget() == null ? line.previous() : null;
                boolean declares = false;
                while (earlier != null && !leaving.contains(earlier)) {
                    declares |= earlier instanceof Declare;
                    earlier = earlier.previous();
                }
                depth += declares && earlier != null ? 1 : 0;
            }
        }
        return depth;
    }

    /** Puts the body, from its first return on, in a construct that runs once and that a {@code break} can leave. */
    void wrapInOneTrip(Exit exit) {
        Statement first = bodyOf(exit.function()).first();
        while (first != null && !first.mayReturn()) {
            first = first.next();
        }
        String text = shop.wgsl
                ? "switch 0 { default { } }"
                : shop.language.allows(Feature.FREE_LOOPS)
                        ? "do { } while (false);"
                        : "for (int once = 0; once < 1; once++) { }";
        Statement wrapper = templates
                .statements(text, List.of(), Objects.requireNonNull(first))
                .get(0);
        shop.changes.insert(Workshop.parentOf(first), wrapper, first);
        move(first, exit.closing(), wrapper.all(Block.class).get(0));
    }

    private void move(@Nullable Statement first, @Nullable Statement end, Block to) {
        for (Statement line = first, next; line != null && line != end; line = next) {
            next = line.next();
            shop.append(to, shop.take(line));
        }
    }

    /** {@code if (c) { return; } rest} becomes {@code if (c) { return; } else { rest }}. */
    void moveRestIntoElse(If clause, Exit exit) {
        move(clause.next(), exit.closing(), shop.changes.insert(clause, new Block(true), null));
    }

    /** Comments that would lose their place keep things as they are. */
    void tidyElse(If chain) {
        Block otherwise = chain.otherwise();
        if (!chain.attached() || otherwise == null || otherwise.firstToken() != SourceNode.NONE) {
            return;
        }
        if (otherwise.first() instanceof If inner && inner.next() == null) {
            tidyElse(inner);
        }
        Block body = chain.body();
        if (chain.firstArm().nextSibling() == otherwise
                && body.first() == null
                && uncommented(body.firstToken(), body.lastToken())) {
            Expression condition = chain.condition();
            shop.rework(condition, () -> shop.not(condition));
            shop.changes.reshape(chain.firstArm());
            shop.changes.replace(body, shop.take(otherwise));
        } else if (otherwise.first() instanceof If only
                && only.next() == null
                && only.remarks().isEmpty()
                && uncommented(only.slotFirst(), only.slotFirst())) {
            shop.take(otherwise);
            only.children(SourceNode.class).forEach(part -> shop.changes.insert(chain, shop.take(part), null));
        }
    }

    private boolean uncommented(int first, int last) {
        return first == SourceNode.NONE
                || IntStream.rangeClosed(first, last).noneMatch(shop.shader.tokens()::mayFollowComment);
    }

    /**
     * Puts what follows a statement under {@code if (!flag)}, up to the next statement that may return, so that the next guard
     * can stand beside this one. If something declared on the way is used later, the guard takes the whole rest.
     */
    void guardWhatFollows(Statement leaving, Variable flag, Exit exit) {
        Statement line = leaving;
        while (line.next() == null && line.owner() instanceof If guard && guards(guard, flag)) {
            line = guard;
        }
        Statement first = line.next();
        Statement end = first;
        ObjectIntHashMap<Declaration> usesLeft = new ObjectIntHashMap<>();
        boolean leaves = false;
        while (end != null && end != exit.closing() && !leaves) {
            leaves = end.mayReturn();
            Scopes.declaredBy(end).forEach(declaration -> usesLeft.put(declaration, declaration.uses()));
            for (SourceNode node = usesLeft.isEmpty() ? null : end; node != null; node = node.following(end)) {
                if (node instanceof Named use && use.named() != node && usesLeft.containsKey(use.named())) {
                    usesLeft.addToValue(use.named(), -1);
                }
            }
            end = end.next();
            leaves &= !(end instanceof Empty && end.next() == null);
        }
        boolean needed = usesLeft.anySatisfy(left -> left > 0) || setsPrecision(first, end);
        If guard = shop.after(line, Workshop.ifThen(shop.not(new Reference(flag))));
        move(first, needed ? exit.closing() : end, guard.body());
    }

    private static boolean setsPrecision(@Nullable Statement first, @Nullable Statement end) {
        Statement line = first;
        while (line != null && line != end && !(line instanceof Verbatim verbatim && verbatim.setsPrecision())) {
            line = line.next();
        }
        return line != null && line != end;
    }

    private static boolean guards(If guard, Variable flag) {
        return guard.condition() instanceof Unary negation
                && negation.operand() instanceof Reference use
                && use.target() == flag;
    }

    /** {@code return v;} becomes {@code result = v;}, then the flag is raised if there is one, and any loop or switch left. */
    void record(Return exit, @Nullable Variable result, @Nullable Variable flag) {
        Expression value = exit.value();
        boolean breaks = exit.breakTarget() != null;
        shop.changes.remark(exit, shop.commentsAroundValue(exit));
        if (value != null) {
            shop.before(
                    exit, result == null ? shop.evaluate(shop.take(value)) : Workshop.assign(result, shop.take(value)));
        }
        if (flag != null) {
            shop.before(exit, Workshop.assign(flag, shop.truth(true)));
        }
        if (breaks) {
            shop.before(exit, new Break());
        }
        shop.dissolve(exit);
    }
}
