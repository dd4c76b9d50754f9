package org.shaderules.engine;

import java.util.ArrayList;
import java.util.List;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** Counts a session's firings, and says when a set will never settle. */
final class Brake {
    /** Edits that any shader may take, and further ones for each node that the rules see at the start. */
    private static final int EDITS = 10_000;

    private static final int EDITS_PER_NODE = 100;

    /** A rule "kept firing" if it is among this many last firings. */
    private static final int RECENT = 200;

    private final List<LoadedRule> rules;
    private final Limits limits;
    private final int[] counts;
    private final int[] lastFiring;
    private final int mostFirings;
    private final long mostEdits;
    private int firings;
    private int edits;

    Brake(List<LoadedRule> rules, Limits limits, int nodes) {
        this.rules = rules;
        this.limits = limits;
        counts = new int[rules.size()];
        lastFiring = new int[rules.size()];
        mostFirings = limits.of(Limit.FIRINGS);
        // Whoever chose a limit gets that limit, and not our estimate.
        mostEdits = limits.chosen().containsKey(Limit.FIRINGS) ? mostFirings : EDITS + (long) EDITS_PER_NODE * nodes;
    }

    /** Counts a firing, and returns whether it is one too many. */
    boolean isPassedBy(LoadedRule rule) {
        counts[rule.index]++;
        lastFiring[rule.index] = ++firings;
        return firings > mostFirings || (rule.edits && ++edits > mostEdits);
    }

    int count(LoadedRule rule) {
        return counts[rule.index];
    }

    RuleFault fault(String set, Origin origin) {
        List<String> editing = new ArrayList<>();
        List<String> reasoning = new ArrayList<>();
        for (LoadedRule rule : rules) {
            if (lastFiring[rule.index] > Math.max(0, firings - RECENT)) {
                (rule.edits ? editing : reasoning).add(rule.item.described());
            }
        }
        editing.addAll(reasoning);
        String bound = firings > mostFirings
                ? String.valueOf(limits.passed(Limit.FIRINGS, origin).getMessage())
                : "if it only needs more than " + mostEdits + " edits, raise that with --limit firings=N";
        return new RuleFault(
                origin,
                set + " does not settle: " + String.join(" and ", editing)
                        + " kept firing. An action must make its rule's"
                        + " condition false, unless the set declares `once`; " + bound);
    }
}
