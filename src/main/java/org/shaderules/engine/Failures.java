package org.shaderules.engine;

import java.lang.reflect.RecordComponent;
import java.util.List;
import org.drools.modelcompiler.constraints.ConstraintEvaluationException;
import org.kie.api.runtime.rule.Match;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;

/** Words for what goes wrong while rules run: which rule, and where in the shader. */
final class Failures {
    private Failures() {}

    static Fault ofAction(Throwable thrown, LoadedRule rule, Match match) {
        Origin place = thrown instanceof Fault fault && isKnown(fault.origin()) ? fault.origin() : placeOf(match);
        if (thrown instanceof Fault && rule.builtIn) {
            // A built-in rule is not what the user should look at: a limit was passed, or the shader is malformed.
            return new Fault(place, describe(thrown));
        }
        return new RuleFault(place, rule.item.described() + " failed: " + describe(thrown), thrown);
    }

    /** Drools names the rules that share a failed condition only in its message. */
    static RuntimeException ofCondition(RuntimeException thrown, List<LoadedRule> rules) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ConstraintEvaluationException && cause.getCause() != null) {
                String message = String.valueOf(cause.getMessage());
                String condition = message.substring(message.indexOf('\'') + 1, message.lastIndexOf("' in "));
                List<String> named = rules.stream()
                        .filter(rule -> message.contains('"' + rule.item.name() + '"'))
                        .map(rule -> rule.item.described())
                        .toList();
                return new RuleFault(
                        Origin.UNKNOWN,
                        "the condition `" + condition + "` of " + String.join(" and ", named) + " failed: "
                                + describe(cause.getCause()),
                        cause.getCause());
            }
        }
        return thrown;
    }

    /** The place in the shader that a match is about: that of its most deeply placed node. */
    static Origin placeOf(Match match) {
        Origin best = Origin.UNKNOWN;
        for (Object fact : match.getObjects()) {
            Origin origin = placeOf(fact);
            // A function starts before what it holds, so of two places the later is the more exact.
            if (isKnown(origin) && (!isKnown(best) || origin.line() > best.line())) {
                best = origin;
            }
        }
        return best;
    }

    /** A node's own place, or that of the first node that a record holds. */
    static Origin placeOf(Object fact) {
        if (fact instanceof Node node) {
            return node.origin();
        }
        if (fact instanceof Record) {
            for (RecordComponent component : fact.getClass().getRecordComponents()) {
                try {
                    if (component.getAccessor().invoke(fact) instanceof Node node) {
                        return node.origin();
                    }
                } catch (ReflectiveOperationException e) {
                    return Origin.UNKNOWN;
                }
            }
        }
        return Origin.UNKNOWN;
    }

    private static boolean isKnown(Origin origin) {
        return origin.line() > 0 || !origin.detail().isEmpty();
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof StackOverflowError) {
            return "it recursed too deeply";
        }
        String message = thrown.getMessage();
        boolean speaksForItself = thrown instanceof Fault
                || thrown instanceof IllegalArgumentException
                || thrown instanceof IllegalStateException;
        String kind = thrown.getClass().getSimpleName();
        return message == null ? kind : speaksForItself ? message : kind + ": " + message;
    }
}
