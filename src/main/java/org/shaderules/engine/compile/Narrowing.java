package org.shaderules.engine.compile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExprConstraintDescr;
import org.drools.drl.ast.descr.PatternDescr;
import org.drools.drl.ast.descr.RuleDescr;

/**
 * Keeps {@code instanceof} to where it holds. After {@code left instanceof T}, Drools casts every later {@code
 * left.property} of the rule to {@code T}: in other patterns too, and past {@code ||} or {@code !}. It leaves {@code
 * this.left.property} alone, so those uses are spelled that way.
 */
final class Narrowing {
    private static final Pattern TEST_OR_USE =
            Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|(?<![$\\w.#])([a-z]\\w*)(?:(\\s+instanceof\\b)|(?=!?\\.))");

    private static final Pattern BOUND_TEST =
            Pattern.compile("([$\\w]+\\s*:\\s*)([\\w.]+)(\\s+instanceof\\s+[\\w.]+)\\s*");

    private static final Pattern NOT_ONLY_AND = Pattern.compile("\\|\\||!\\s*\\(|\\?|\\)\\s*[=!]=\\s*(?:true|false)");

    /** The properties that Drools would cast from here on. */
    private final Set<String> cast = new HashSet<>();

    private Narrowing() {}

    static void confine(RuleDescr rule) {
        new Narrowing().visit(rule.getLhs());
    }

    private void visit(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern) {
            if (pattern.getSource() instanceof AccumulateDescr accumulate) {
                visit(accumulate.getInput());
            }
            bindBeforeTesting(pattern);
            Set<String> proven = new HashSet<>();
            for (BaseDescr constraint : pattern.getConstraint().getDescrs()) {
                if (constraint instanceof ExprConstraintDescr written) {
                    written.setExpression(confine(written.getExpression(), proven));
                }
            }
        } else if (condition instanceof ConditionalElementDescr group && group.getDescrs() != null) {
            group.getDescrs().forEach(this::visit);
        }
    }

    /** Makes {@code $x : left instanceof T} bind the property, as {@code $x : left != null} does, and not the answer. */
    @SuppressWarnings("unchecked") // Drools hands out the list with a wildcard.
    private static void bindBeforeTesting(PatternDescr pattern) {
        List<BaseDescr> constraints = (List<BaseDescr>) pattern.getConstraint().getDescrs();
        for (int i = 0; i < constraints.size(); i++) {
            if (constraints.get(i) instanceof ExprConstraintDescr written) {
                Matcher both = BOUND_TEST.matcher(written.getExpression());
                if (both.matches()) {
                    written.setExpression(both.group(2) + both.group(3));
                    constraints.add(i++, new ExprConstraintDescr(both.group(1) + both.group(2)));
                }
            }
        }
    }

    /** Updates {@code proven}: the properties whose last test holds for the rest of this pattern. */
    private String confine(String constraint, Set<String> proven) {
        boolean conjunction = !NOT_ONLY_AND.matcher(constraint).find();
        Map<String, Integer> testedAt = new HashMap<>();
        StringBuilder confined = new StringBuilder(constraint);
        Matcher found = TEST_OR_USE.matcher(constraint);
        while (found.find()) {
            String property = found.group(1);
            if (property == null || property.equals("this")) {
                continue;
            }
            if (found.group(2) != null) {
                cast.add(property);
                testedAt.put(property, found.end());
                proven.remove(property);
                if (conjunction) {
                    proven.add(property);
                }
            } else if (cast.contains(property) && !proven.contains(property)) {
                Integer test = testedAt.get(property);
                if (test == null || !holdsAcross(constraint.substring(test, found.start()))) {
                    confined.insert(found.start() + confined.length() - constraint.length(), "this.");
                }
            }
        }
        return confined.toString();
    }

    /** A test holds until the group around it closes, or offers an alternative. */
    private static boolean holdsAcross(String between) {
        int depth = 0;
        for (int i = 0; i < between.length(); i++) {
            depth += between.charAt(i) == '(' ? 1 : between.charAt(i) == ')' ? -1 : 0;
            if (depth < 0 || (depth == 0 && between.startsWith("||", i))) {
                return false;
            }
        }
        return true;
    }
}
