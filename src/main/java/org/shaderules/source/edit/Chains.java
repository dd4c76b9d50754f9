package org.shaderules.source.edit;

import java.util.List;
import java.util.function.Predicate;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.shaderules.source.Arm;
import org.shaderules.source.Block;
import org.shaderules.source.Call;
import org.shaderules.source.If;
import org.shaderules.source.Reference;
import org.shaderules.source.Remark;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;

/** Takes {@code else if} chains apart, so that a statement can go before the condition of an arm. */
final class Chains {
    /** Counting the arms of a chain stops here, which keeps a long one linear. */
    private static final int MOST_COUNTED = 16;

    private final Workshop shop;

    Chains(Workshop shop) {
        this.shop = shop;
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
}
