package org.shaderules.engine.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.shaderules.engine.sets.Catalog;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.RuleSet;
import org.shaderules.engine.sets.Stratum;
import org.shaderules.engine.sets.Words;
import org.shaderules.ir.NearNames;

/** Refuses an edit or a veto in the wrong stratum, and a request or a veto that no loaded rule would read. */
final class Cooperation {
    private static final Set<String> REQUESTS =
            Set.of("Hoist", "WantsInline", "WantsSingleExit", "WantsReturnedOutputs");

    private final Unit unit;

    private Cooperation(Unit unit) {
        this.unit = unit;
    }

    static void check(Unit unit) {
        Cooperation cooperation = new Cooperation(unit);
        for (Item item : unit.set().items(unit.dialect())) {
            if (item.kind() == Item.Kind.RULE) {
                cooperation.check(item);
            }
        }
    }

    private void check(Item rule) {
        String code = rule.code();
        int edit = Words.find(code, "edit", rule.actionOffset());
        if (edit >= 0 && !rule.stratum().edits()) {
            throw new RuleFault(
                    rule.originAt(edit),
                    "a rule of the stratum " + rule.stratum().key()
                            + " may not edit; write `stratum rewrite` above it");
        }
        for (int at = Words.find(code, "new", rule.actionOffset()); at >= 0; at = Words.find(code, "new", at + 1)) {
            int start = Words.skipSpace(code, at + "new".length());
            String fact = code.substring(start, Words.end(code, start));
            if (fact.equals("Veto")) {
                checkInTime(rule, start, fact, edit >= 0);
                checkVetoedSet(rule, start);
            } else if (fact.equals("NeverInline")) {
                checkRequest(rule, start, fact);
                checkInTime(rule, start, fact, edit >= 0);
            } else if (REQUESTS.contains(fact)) {
                checkRequest(rule, start, fact);
            }
        }
    }

    private void checkInTime(Item rule, int at, String veto, boolean edits) {
        if (rule.stratum() == Stratum.REWRITE && !edits && isRead(veto)) {
            throw new RuleFault(
                    rule.originAt(at), "this veto would come after the edits; write `stratum veto` above its rule");
        }
    }

    private void checkVetoedSet(Item rule, int at) {
        int quote = Words.skipSpace(rule.code(), rule.code().indexOf('(', at) + 1);
        if (!rule.code().startsWith("\"", quote) || unit.bases().isEmpty() || matches(unit.set(), "Veto")) {
            return;
        }
        String transform = rule.text().substring(quote + 1, rule.code().indexOf('"', quote + 1));
        List<String> sets = new ArrayList<>();
        unit.set().loadedWith(unit.dialect()).keySet().forEach(set -> sets.add(set.shortName()));
        if (!sets.contains(transform) && unit.bases().stream().noneMatch(base -> mentions(base.set(), transform))) {
            throw new RuleFault(
                    rule.originAt(quote),
                    "no loaded set is named '" + transform + "'" + NearNames.hint(transform, sets));
        }
    }

    private boolean mentions(RuleSet set, String transform) {
        return set.items(unit.dialect()).stream().anyMatch(item -> item.text().contains('"' + transform + '"'));
    }

    private void checkRequest(Item rule, int at, String request) {
        if (isRead(request)) {
            return;
        }
        String server = Catalog.builtInFiles().sets().stream()
                .filter(name -> matches(new Catalog().find(name), request))
                .findFirst()
                .map(name -> "; write `uses " + name + "`")
                .orElse("");
        throw new RuleFault(rule.originAt(at), "no loaded rule acts on a " + request + server);
    }

    private boolean isRead(String fact) {
        return matches(unit.set(), fact) || unit.bases().stream().anyMatch(base -> matches(base.set(), fact));
    }

    /** Whether the conditions of one of the set's own rules name the fact. */
    private boolean matches(RuleSet set, String fact) {
        for (Item item : set.items(unit.dialect())) {
            int at = item.kind() == Item.Kind.IMPORT ? -1 : Words.find(item.code(), fact, 0);
            if (at >= 0 && at < item.actionOffset()) {
                return true;
            }
        }
        return false;
    }
}
