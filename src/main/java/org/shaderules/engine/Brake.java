package org.shaderules.engine;

import java.util.ArrayList;
import java.util.List;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.ir.Origin;

/** Counts a session's firings, and says when a set will never settle. */
final class Brake {
    /** Edits that any shader may take, and further ones for each node that the rules see. */
    private static final int EDITS = 10_000;

    private static final int EDITS_PER_NODE = 100;

    /** The same for the firings of reasoning rules between one edit and the next, by the nodes that there are then. */
    private static final int THOUGHTS = 50_000;

    private static final int THOUGHTS_PER_NODE = 500;

    /** A rule "kept firing" if it is among this many last firings. */
    private static final int RECENT = 200;

    private final String set;
    private final List<LoadedRule> rules;
    private final Limits limits;
    private final int[] counts;
    private final int[] lastFiring;
    private final int mostFirings;
    private long mostEdits;
    private int firings;
    private int edits;
    private int thoughts;

    Brake(RuleBase base, Limits limits) {
        this.set = base.name();
        this.rules = base.rules();
        this.limits = limits;
        counts = new int[rules.size()];
        lastFiring = new int[rules.size()];
        mostFirings = limits.of(Limit.FIRINGS);
    }

    /** Scales the bound on edits with the shader, which unrolling may have made larger since the last time. */
    void allowFor(int nodes) {
        mostEdits = Math.max(mostEdits, EDITS + (long) EDITS_PER_NODE * nodes);
    }

    /** Counts a firing, and returns whether it is one too many. */
    boolean isPassedBy(LoadedRule rule, int nodes) {
        counts[rule.index]++;
        lastFiring[rule.index] = ++firings;
        thoughts = rule.edits ? 0 : thoughts + 1;
        boolean pastEstimate =
                rule.edits ? ++edits > mostEdits : thoughts > THOUGHTS + (long) THOUGHTS_PER_NODE * nodes;
        // Whoever chose a limit gets that limit, and not our estimate.
        return firings > mostFirings || (pastEstimate && !limits.chosen().containsKey(Limit.FIRINGS));
    }

    int count(LoadedRule rule) {
        return counts[rule.index];
    }

    Unsettled fault(Origin origin) {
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
                : "if it only needs more than " + firings + " firings, allow them with --limit firings=N";
        return new Unsettled(
                origin,
                set + " does not settle: " + String.join(" and ", editing)
                        + " kept firing. An action must make its rule's"
                        + " condition false, unless the set declares `once`; " + bound);
    }
}
