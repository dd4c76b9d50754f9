package org.shaderules.cli;

import java.nio.file.InvalidPathException;
import java.util.Map;
import org.shaderules.api.Refusal;
import org.shaderules.api.Result;
import org.shaderules.api.ShaderulesException;
import org.shaderules.api.UsageException;

/** The lines that go to standard error, each of the form {@code place: kind: text}. */
final class Messages {
    private Messages() {}

    static String error(String place, String text) {
        return line(place, "error", text);
    }

    static String warning(String place, String text) {
        return line(place, "warning", text);
    }

    static String line(String place, String kind, String text) {
        return Printable.line(place + ": " + kind + ": " + text) + "\n";
    }

    /** Whatever was thrown, without a stack trace; {@code subject} stands in when it has no place of its own. */
    static String failure(String subject, Throwable thrown) {
        return switch (thrown) {
            case UsageException e when e.place().file().isEmpty() -> error(subject, e.reason());
            case ShaderulesException e
            when e.place().file().isEmpty() -> Printable.line(subject) + ": " + e.getMessage() + "\n";
            case ShaderulesException e ->
                String.valueOf(e.getMessage())
                                .replace(
                                        e.place().file(),
                                        Printable.line(e.place().file())) + "\n";
            case WrongUsage _, InvalidPathException _ -> error(subject, String.valueOf(thrown.getMessage()));
            case OutOfMemoryError _ -> error(subject, "out of memory; raise the Java heap with -Xmx");
            default -> error(subject, "internal error, please report it: " + thrown);
        };
    }

    /** The firings per rule, and each veto with its reason. */
    static String report(String name, Result result) {
        StringBuilder text = new StringBuilder();
        for (Map.Entry<String, Integer> rule : result.firings().entrySet()) {
            text.append(line(name, "fired", rule.getKey() + " (" + rule.getValue() + ")"));
        }
        text.append(vetoes(result));
        return text.isEmpty() ? line(name, "note", "no rule fired") : text.toString();
    }

    static String vetoes(Result result) {
        StringBuilder text = new StringBuilder();
        for (Refusal veto : result.vetoes()) {
            text.append(line(veto.place().toString(), "veto", veto.transform() + ": " + veto.reason()));
        }
        return text.toString();
    }
}
