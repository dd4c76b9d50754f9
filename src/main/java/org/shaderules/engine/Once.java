package org.shaderules.engine;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.kie.api.runtime.rule.Match;
import org.shaderules.engine.sets.Item;
import org.shaderules.ir.Node;

/**
 * Holds the editing rules of {@code once} sets to the shader's original nodes, each rewritten one time. What a rule
 * rewrites is read off its action, because the other facts of a match (a function, a shared constant) rightly come up
 * again and again.
 */
final class Once {
    private static final Pattern REWRITE =
            Pattern.compile("\\bedit\\s*\\.\\s*(?:replace|erase|set|rename|move|wrap)\\w*\\s*\\(\\s*([$\\w]+)");

    private record Fired(LoadedRule rule, List<Object> facts) {}

    private final Set<Fired> fired = new HashSet<>();
    private final Set<Node> made = new HashSet<>();
    private final Set<Node> rewritten = new HashSet<>();

    /** The variables of a rule's patterns that its action hands to a rewriting verb as the thing to rewrite. */
    static String[] targetsOf(Item rule) {
        String patterns = rule.code().substring(0, rule.actionOffset());
        List<String> targets = new ArrayList<>();
        Matcher verb = REWRITE.matcher(rule.code().substring(rule.actionOffset()));
        while (verb.find()) {
            if (Pattern.compile("(?<![$\\w])" + Pattern.quote(verb.group(1)) + "\\s*:")
                    .matcher(patterns)
                    .find()) {
                targets.add(verb.group(1));
            }
        }
        return targets.toArray(new String[0]);
    }

    /** Whether the match may fire. If so, it counts as fired from now on. */
    boolean admits(LoadedRule rule, String[] targetNames, Match match) {
        List<Object> facts = new ArrayList<>(match.getObjects());
        List<Node> targets = new ArrayList<>();
        for (String name : targetNames) {
            if (match.getDeclarationValue(name) instanceof Node node) {
                targets.add(node);
            }
        }
        for (Object subject : targets.isEmpty() ? facts : targets) {
            if (subject instanceof Node node
                    && (made.contains(node) || (!targets.isEmpty() && rewritten.contains(node)))) {
                return false;
            }
        }
        if (!fired.add(new Fired(rule, facts))) {
            return false;
        }
        rewritten.addAll(targets);
        return true;
    }

    void made(Node node) {
        made.add(node);
    }
}
