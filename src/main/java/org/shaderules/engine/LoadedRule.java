package org.shaderules.engine;

import org.drools.base.base.ValueResolver;
import org.drools.base.rule.consequence.Consequence;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.jspecify.annotations.Nullable;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleSet;

/** A rule in a {@link RuleBase}. It stands in for the rule's action, so that the session sees each firing. */
final class LoadedRule implements Consequence<KnowledgeHelper> {
    /** Its place in its rule base's list. */
    final int index;

    final Item item;
    final boolean builtIn;
    final boolean edits;
    final Consequence<KnowledgeHelper> action;

    /** The variables that its action rewrites; null unless the rule is held to {@code once}. */
    final String @Nullable [] onceTargets;

    LoadedRule(int index, Item item, RuleSet set, Consequence<KnowledgeHelper> action) {
        this.index = index;
        this.item = item;
        this.builtIn = set.builtIn();
        this.edits = item.stratum().edits();
        this.action = action;
        this.onceTargets = set.once() && edits ? Once.targetsOf(item) : null;
    }

    @Override
    public String getName() {
        return action.getName();
    }

    @Override
    public void evaluate(KnowledgeHelper helper, ValueResolver values) {
        ((Session) ((ReteEvaluator) values).getGlobalResolver()).fire(this, helper, values);
    }
}
