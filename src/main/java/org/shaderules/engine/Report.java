package org.shaderules.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.shaderules.ir.Origin;

/** What a pipeline did to one shader. It holds no node, so keeping it does not keep the shader's IR. */
public final class Report {
    /** A veto that stood when its session ended. */
    public record StandingVeto(String transform, String reason, Origin origin) {}

    private final Map<String, Integer> firings = new LinkedHashMap<>();
    private final List<StandingVeto> vetoes = new ArrayList<>();
    private final List<String> skippedSets = new ArrayList<>();

    public Map<String, Integer> firings() {
        return Collections.unmodifiableMap(firings);
    }

    public List<StandingVeto> vetoes() {
        return Collections.unmodifiableList(vetoes);
    }

    public List<String> skippedSets() {
        return Collections.unmodifiableList(skippedSets);
    }

    void addFirings(String rule, int count) {
        firings.merge(rule, count, Integer::sum);
    }

    void addVetoes(List<StandingVeto> standing) {
        vetoes.addAll(standing);
    }

    void addSkipped(String set) {
        if (!skippedSets.contains(set)) {
            skippedSets.add(set);
        }
    }
}
