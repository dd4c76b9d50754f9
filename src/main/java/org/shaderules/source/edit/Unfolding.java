package org.shaderules.source.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.ArrayType;
import org.shaderules.source.Assignment;
import org.shaderules.source.Binary;
import org.shaderules.source.Conditional;
import org.shaderules.source.Evaluate;
import org.shaderules.source.Expression;
import org.shaderules.source.If;
import org.shaderules.source.Operator;
import org.shaderules.source.Reference;
import org.shaderules.source.Scalar;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;

/** Turns {@code &&}, {@code ||}, {@code ?:} and lists of commas into statements. The place must be clear: see {@link Lift}. */
final class Unfolding {
    private final Workshop shop;

    Unfolding(Workshop shop) {
        this.shop = shop;
    }

    void unfold(Expression wrapper) {
        shop.dropParentheses(wrapper);
        if (wrapper instanceof Conditional choice) {
            unfoldChoice(choice);
        } else if (wrapper instanceof Binary link && link.operator().lazy()) {
            unfoldLogical(link);
        } else {
            unfoldList((Binary) wrapper);
        }
    }

    private void unfoldChoice(Conditional choice) {
        Statement line = Workshop.line(choice);
        Variable declared = declaredBy(line, choice);
        Variable assigned = assignedBy(line, choice);
        if (declared != null) {
            shop.changes.handTrail(line, shop.after(line, branches(shop.take(choice), declared)));
        } else if (assigned != null || unused(choice)) {
            shop.changes.replace(line, branches(shop.take(choice), assigned));
        } else {
            String precision = shop.language.precisionToHold(choice, line);
            Variable chosen = Workshop.variableOf(
                    shop.before(line, shop.local("chosen", Variable.Kind.VAR, choice.type(), precision, null, line)));
            shop.changes.replace(choice, new Reference(chosen));
            shop.before(line, branches(choice, chosen));
        }
    }

    private If branches(Conditional choice, @Nullable Variable result) {
        Expression whenFalse = shop.take(choice.whenFalse());
        Expression whenTrue = shop.take(choice.whenTrue());
        If chain = Workshop.ifThen(shop.take(choice.condition()), yielding(result, whenTrue));
        chain.add(Workshop.block(List.of(yielding(result, whenFalse))));
        return chain;
    }

    private void unfoldLogical(Binary logical) {
        Statement line = Workshop.line(logical);
        if (unused(logical)) {
            Statement rest = shop.evaluate(shop.take(shop.take(logical).right()));
            shop.changes.replace(line, unlessDecided(logical, shop.take(logical.left()), rest));
            return;
        }
        Variable declared = declaredBy(line, logical);
        Word marker = shop.changes.replace(logical, new Word(""));
        Expression right = shop.take(logical.right());
        Expression left = shop.take(logical.left());
        if (declared != null) {
            shop.changes.replace(marker, left);
            shop.after(line, unlessDecided(logical, new Reference(declared), Workshop.assign(declared, right)));
            return;
        }
        Variable holds = Workshop.variableOf(
                shop.before(line, shop.local("holds", Variable.Kind.VAR, Scalar.BOOL, null, left, line)));
        shop.before(line, unlessDecided(logical, new Reference(holds), Workshop.assign(holds, right)));
        shop.changes.replace(marker, new Reference(holds));
    }

    private If unlessDecided(Binary logical, Expression left, Statement rest) {
        return Workshop.ifThen(logical.operator() == Operator.AND ? left : shop.not(left), rest);
    }

    private static boolean unused(Expression value) {
        return value.parent() instanceof Evaluate statement && !statement.phony();
    }

    /** The variable that a line declares with this value and nothing else, if it can be assigned in steps instead. */
    private static @Nullable Variable declaredBy(Statement line, Expression value) {
        return value.parent() instanceof Variable variable
                        && variable.parent() == line
                        && variable.nextSibling() == null
                        && variable.kind() == Variable.Kind.VAR
                        && variable.type().equals(value.type())
                        && !(variable.type() instanceof ArrayType)
                ? variable
                : null;
    }

    /** The same for a line that only assigns the value. */
    private static @Nullable Variable assignedBy(Statement line, Expression value) {
        return value.parent() instanceof Assignment store
                        && store.parent() == line
                        && line instanceof Evaluate
                        && store.operator() == null
                        && store.target() instanceof Reference target
                        && target.type().equals(value.type())
                ? target.target()
                : null;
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
