package org.shaderules.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.drools.base.base.SalienceInteger;
import org.drools.base.base.ValueResolver;
import org.drools.base.definitions.rule.impl.RuleImpl;
import org.drools.base.rule.EvalCondition;
import org.drools.base.rule.GroupElement;
import org.drools.base.rule.GroupElementFactory;
import org.drools.base.rule.Pattern;
import org.drools.base.rule.RuleConditionElement;
import org.drools.base.rule.consequence.Consequence;
import org.drools.base.rule.constraint.Constraint;
import org.drools.core.rule.consequence.KnowledgeHelper;
import org.drools.modelcompiler.constraints.LambdaConstraint;
import org.shaderules.engine.compile.Conditions;
import org.shaderules.engine.compile.Conditions.Condition;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Stratum;

/**
 * Finds out why rules do not fire. Beside each such rule it puts rules that do nothing, with ever longer beginnings of
 * its conditions; the shortest that never matches is the answer. It serves one run.
 */
final class Probes {
    /** One beginning of a rule, and what to say if it is the first that never matches. */
    private static final class Probe implements Consequence<KnowledgeHelper> {
        final IdleRule verdict;
        boolean matched;

        Probe(IdleRule verdict) {
            this.verdict = verdict;
        }

        @Override
        public String getName() {
            return RuleImpl.DEFAULT_CONSEQUENCE_NAME;
        }

        @Override
        public void evaluate(KnowledgeHelper helper, ValueResolver values) {
            matched = true;
        }
    }

    private record Probed(Item item, List<Probe> probes) {}

    private final Set<String> fired;
    private final List<Probed> probed = new ArrayList<>();

    /** Takes the names of the rules that need no explaining. */
    Probes(Set<String> fired) {
        this.fired = fired;
    }

    /** The rules to load beside this one. */
    List<RuleImpl> beside(RuleImpl rule, Item item) {
        List<RuleImpl> rules = new ArrayList<>();
        if (fired.contains(item.name())) {
            return rules;
        }
        Probed target = new Probed(item, new ArrayList<>());
        probed.add(target);
        List<Condition> written = Conditions.of(item);
        List<RuleConditionElement> compiled = rule.getLhs().getChildren();
        int next = 0;
        for (int i = 0; i < compiled.size() && !written.isEmpty(); i++) {
            // Drools turns a constraint that does not read its own fact into an eval after the pattern.
            boolean splitOff = compiled.get(i) instanceof EvalCondition
                    && !(next < written.size() && written.get(next).text().startsWith("eval"));
            next = Math.min(written.size(), splitOff ? Math.max(next, 1) : next + 1);
            Condition condition = written.get(next - 1);
            List<RuleConditionElement> before = compiled.subList(0, i);
            if (compiled.get(i) instanceof Pattern pattern && pattern.getSource() == null) {
                List<Constraint> constraints = pattern.getConstraints();
                for (int kept = 0; kept <= constraints.size(); kept++) {
                    String reason = kept == 0
                            ? "there is no "
                                    + pattern.getObjectType().getClassName().replaceAll(".*[.$]", "")
                            : "nothing gets past " + textOf(constraints.get(kept - 1));
                    rules.add(probe(rule, target, before, someWith(pattern, kept), condition, reason));
                }
            } else {
                boolean negated = compiled.get(i) instanceof GroupElement group && group.isNot();
                String reason = negated ? "what it rules out is there" : "it never holds";
                rules.add(probe(rule, target, before, compiled.get(i), condition, reason));
            }
        }
        return rules;
    }

    /** Under {@code exists}, a pattern that has lost its join does not multiply the matches. */
    private static GroupElement someWith(Pattern pattern, int constraints) {
        Pattern partial = pattern.clone();
        partial.getConstraints()
                .subList(constraints, partial.getConstraints().size())
                .clear();
        GroupElement some = GroupElementFactory.newExistsInstance();
        some.addChild(partial);
        return some;
    }

    static String textOf(Constraint constraint) {
        String text = constraint instanceof LambdaConstraint lambda
                ? lambda.getPredicateInformation().getStringConstraint()
                : "";
        return text.isEmpty() ? "its constraints" : "`" + text + "`";
    }

    private static RuleImpl probe(
            RuleImpl rule,
            Probed target,
            List<RuleConditionElement> before,
            RuleConditionElement last,
            Condition condition,
            String reason) {
        Item item = target.item();
        Probe probe = new Probe(new IdleRule(
                item.name(),
                condition.text() + " is the first to match nothing: " + reason,
                item.originAt(condition.offset())));
        target.probes().add(probe);
        RuleImpl beginning =
                new RuleImpl(rule.getName() + " probe " + target.probes().size());
        beginning.setPackage(rule.getPackageName());
        before.forEach(beginning::addPattern);
        beginning.addPattern(last);
        beginning.setSalience(new SalienceInteger(item.stratum().salience() + Stratum.REACH + 1));
        beginning.setConsequence(probe);
        return beginning;
    }

    List<IdleRule> findings() {
        return probed.stream()
                .map(target -> target.probes().stream()
                        .filter(probe -> !probe.matched)
                        .map(probe -> probe.verdict)
                        .findFirst()
                        .orElse(new IdleRule(
                                target.item().name(),
                                "it matched, but never had its turn: an earlier rule or `once` took the match away",
                                target.item().originAt(0))))
                .toList();
    }
}
