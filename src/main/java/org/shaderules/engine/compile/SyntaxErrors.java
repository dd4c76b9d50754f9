package org.shaderules.engine.compile;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.shaderules.engine.sets.Item;
import org.shaderules.engine.sets.RuleFault;
import org.shaderules.engine.sets.Words;

/** Plain words for what the parsers of conditions and of actions reject. */
final class SyntaxErrors {
    private static final Pattern FOUND_IN_DRL = Pattern.compile("input '(.*?)'(?: |$)");
    private static final Pattern FOUND_IN_ACTION =
            Pattern.compile("\\(line (\\d+),col \\d+\\) (?:Parse error. Found +\"(.*?)\"[ ,](.*))?");

    private SyntaxErrors() {}

    /** For an error of the DRL parser, which knows its offset. */
    static RuleFault inDrl(Item item, int offset, String message) {
        Optional<RuleFault> bracket = unbalanced(item);
        if (bracket.isPresent()) {
            return bracket.get();
        }
        for (String keyword : new String[] {"when", "then"}) {
            if (item.kind() == Item.Kind.RULE && Words.find(item.code(), keyword, 0) < 0) {
                return new RuleFault(item.originAt(0), "this rule has no `" + keyword + "`");
            }
        }
        Matcher found = FOUND_IN_DRL.matcher(message);
        String token = found.find() ? found.group(1) : "";
        String line = item.originAt(offset).detail();
        String advice = line.contains("->")
                ? "; a condition cannot hold a lambda, so put it in a function"
                : switch (token) {
                    case "=" -> "; compare with ==, and bind with $name : property";
                    case "not" -> "; inside a pattern, write !(...)";
                    case "and", "or" -> "; inside a pattern, write && or ||";
                    case ",", ";" -> "; patterns follow each other with nothing between them";
                    default -> "; a pattern reads $name : Type(constraint, ...)";
                };
        // What comes too early means that the pattern before it is cut short.
        int at = token.equals("then")
                ? item.code().substring(0, offset).stripTrailing().length()
                : offset;
        return new RuleFault(
                item.originAt(at), (token.isEmpty() ? "syntax error" : "unexpected '" + token + "'") + advice);
    }

    /** For an error of the Java parser, which counts lines from a brace that it puts above the action. */
    static Optional<RuleFault> inAction(Item item, String message) {
        Matcher found = FOUND_IN_ACTION.matcher(message);
        if (!found.find()) {
            return Optional.empty();
        }
        int offset = Words.skipSpace(
                item.text(),
                Math.min(item.actionOffset() + "then".length(), item.text().length()));
        for (int line = Integer.parseInt(found.group(1));
                line > 2 && item.text().indexOf('\n', offset) > 0;
                line--) {
            offset = item.text().indexOf('\n', offset) + 1;
        }
        int lineEnd = (item.code() + "\n").indexOf('\n', offset);
        String code = item.code().substring(offset, lineEnd).stripTrailing();
        boolean semicolon = found.group(3) != null && found.group(3).contains("\";\"") && !code.endsWith(";");
        RuleFault fault = semicolon
                ? new RuleFault(item.originAt(offset + code.length()), "expected ; after this statement")
                : new RuleFault(
                        item.originAt(Math.min(lineEnd, Words.skipSpace(item.code(), offset))),
                        "syntax error in this action"
                                + (found.group(2) == null
                                        ? "; actions are Java " + DroolsCompiler.JAVA_LEVEL
                                        : ", at '" + found.group(2) + "'"));
        return unbalanced(item).or(() -> Optional.of(fault));
    }

    /** A parser notices a missing bracket long after the line that lacks it. */
    private static Optional<RuleFault> unbalanced(Item item) {
        String code = item.code();
        Deque<Integer> open = new ArrayDeque<>();
        for (int at = 0; at < code.length(); at++) {
            char c = code.charAt(at);
            if (c == '(' || c == '{' || c == '[') {
                open.push(at);
            } else if (c == ')' || c == '}' || c == ']') {
                if (open.isEmpty()) {
                    return Optional.of(new RuleFault(item.originAt(at), "this " + c + " closes nothing"));
                }
                open.pop();
            }
        }
        return Optional.ofNullable(open.peek())
                .map(at -> new RuleFault(item.originAt(at), "this " + code.charAt(at) + " is never closed"));
    }
}
