package org.shaderules.engine.compile;

import java.util.ArrayList;
import java.util.List;
import org.drools.drl.ast.descr.BaseDescr;
import org.shaderules.engine.compile.DroolsCompiler.Rejection;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.Words;

/** Finds the top-level conditions in the text of a rule that compiles. */
public final class Conditions {
    /**
     * A pattern, or a group such as {@code not (...)}.
     *
     * @param text on one line
     * @param offset in its rule's text
     */
    public record Condition(String text, int offset) {}

    private Conditions() {}

    public static List<Condition> of(Item rule) {
        List<BaseDescr> parsed;
        try {
            parsed = DroolsCompiler.parse(rule.drl())
                    .getRules()
                    .getFirst()
                    .getLhs()
                    .getDescrs();
        } catch (Rejection e) {
            throw new IllegalStateException(rule.name() + " compiled once", e);
        }
        List<Condition> conditions = new ArrayList<>();
        int start = Words.find(rule.code(), "when", 0) + "when".length();
        for (BaseDescr condition : parsed) {
            start = Words.skipSpace(rule.code(), start);
            int end = Math.max(start, Math.min(condition.getEndCharacter(), rule.actionOffset()));
            conditions.add(
                    new Condition(rule.text().substring(start, end).strip().replaceAll("\\s+", " "), start));
            start = end;
        }
        return conditions;
    }
}
