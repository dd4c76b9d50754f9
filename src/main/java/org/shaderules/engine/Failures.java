package org.shaderules.engine;

import java.lang.reflect.Field;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.modelcompiler.constraints.ConstraintEvaluationException;
import org.jspecify.annotations.Nullable;
import org.kie.api.runtime.rule.Match;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;
import org.shaderules.ir.Routine;

/** Words for what goes wrong while rules run: which rule, and where in the shader. */
final class Failures {
    private Failures() {}

    static Fault ofAction(Throwable thrown, LoadedRule rule, Match match) {
        Origin place = thrown instanceof Fault fault && isKnown(fault.origin()) ? fault.origin() : placeOf(match);
        if ((thrown instanceof Fault || thrown instanceof VirtualMachineError) && rule.builtIn) {
            // A built-in rule is not what the user should look at: a limit was passed, or the shader is malformed.
            return new Fault(place, describe(thrown));
        }
        return new RuleFault(place, rule.item.described() + " failed: " + describe(thrown), thrown);
    }

    /** Drools names the rules that share a failed condition only in its message. */
    static RuntimeException ofCondition(RuntimeException thrown, List<LoadedRule> rules) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof Fault fault) {
                return fault;
            }
            if (cause instanceof ConstraintEvaluationException && cause.getCause() != null) {
                String message = String.valueOf(cause.getMessage());
                String condition = message.substring(message.indexOf('\'') + 1, message.lastIndexOf("' in "));
                List<LoadedRule> asking = rules.stream()
                        .filter(rule -> message.contains('"' + rule.item.name() + '"'))
                        .toList();
                if (unwrapped(cause.getCause()) instanceof Fault fault
                        && asking.stream().allMatch(rule -> rule.builtIn)) {
                    return fault;
                }
                List<String> named =
                        asking.stream().map(rule -> rule.item.described()).toList();
                return new RuleFault(
                        Origin.UNKNOWN,
                        "the condition `" + condition + "` of " + String.join(" and ", named) + " failed: "
                                + describe(cause.getCause()),
                        cause.getCause());
            }
        }
        return thrown;
    }

    /** The place in the shader that a match is about: that of its first fact, other than a whole function. */
    static Origin placeOf(Match match) {
        Origin best = Origin.UNKNOWN;
        for (Object fact : match.getObjects()) {
            Origin origin = placeOf(fact);
            if (isKnown(origin) && !(nodeOf(fact) instanceof Routine)) {
                return origin;
            }
            best = isKnown(best) ? best : origin;
        }
        return best;
    }

    static Origin placeOf(Object fact) {
        Node node = nodeOf(fact);
        return node == null ? Origin.UNKNOWN : node.origin();
    }

    /** A node itself, or the first node that a derived fact holds. */
    private static @Nullable Node nodeOf(Object fact) {
        if (fact instanceof Node node) {
            return node;
        }
        for (Field field : fact.getClass().getDeclaredFields()) {
            try {
                if (field.trySetAccessible() && field.get(fact) instanceof Node node) {
                    return node;
                }
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("the field was made accessible", e);
            }
        }
        return null;
    }

    static boolean isKnown(Origin origin) {
        return origin.line() > 0 || !origin.detail().isEmpty();
    }

    /** Drools puts a bare RuntimeException around what a condition throws. */
    private static Throwable unwrapped(Throwable thrown) {
        Throwable cause = thrown.getCause();
        return thrown.getClass() == RuntimeException.class && cause != null ? unwrapped(cause) : thrown;
    }

    private static String describe(Throwable wrapped) {
        Throwable thrown = unwrapped(wrapped);
        if (thrown instanceof StackOverflowError) {
            return "it recursed too deeply for this thread's stack, which -Xss raises";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "out of memory; raise the Java heap with -Xmx";
        }
        String message = thrown.getMessage();
        Matcher absent = Pattern.compile("the return value of \"[\\w.$]+\\.(\\w+)\\(.*\" is null")
                .matcher(String.valueOf(message));
        if (thrown instanceof NullPointerException && absent.find()) {
            return absent.group(1) + " is null; test " + absent.group(1) + " != null first";
        }
        if (thrown instanceof NullPointerException && message == null) {
            return "it used a value that is null; test for that with != null in a pattern";
        }
        boolean speaksForItself = thrown instanceof Fault
                || thrown instanceof IllegalArgumentException
                || thrown instanceof IllegalStateException;
        String kind = thrown.getClass().getSimpleName();
        return message == null ? kind : speaksForItself ? message : kind + ": " + message;
    }
}
