package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.Change;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;

/** Unified diffs: exact enough for {@code patch} in a pipe, and coloured on a terminal. */
final class Diff {
    private static final int CONTEXT_LINES = 3;
    private static final int HEADER_LINES = 2;

    private Diff() {}

    /** The bytes for standard output; none when the texts are equal. */
    static byte[] between(String name, byte[] before, byte[] after, Console console) {
        return between(name, before, after, console.outIsTerminal(), console.colours());
    }

    /** The same as text for a message. */
    static String plain(String name, byte[] before, byte[] after) {
        return new String(between(name, before, after, true, false), UTF_8);
    }

    private static byte[] between(String name, byte[] before, byte[] after, boolean readable, boolean colours) {
        List<String> old = lines(before);
        String label = new String(Printable.line(name).getBytes(UTF_8), ISO_8859_1) + "\n";
        List<String> diff =
                UnifiedDiffUtils.generateUnifiedDiff(label, label, old, patch(old, lines(after)), CONTEXT_LINES);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < diff.size(); i++) {
            String line = diff.get(i);
            if (!line.endsWith("\n")) {
                line += line.startsWith("@@") ? "\n" : "\n\\ No newline at end of file\n";
            }
            text.append(readable ? show(line, i < HEADER_LINES, colours) : line);
        }
        return text.toString().getBytes(readable ? UTF_8 : ISO_8859_1);
    }

    /** The usual algorithm needs memory quadratic in the changes; this one splits a change, in either order. */
    private static Patch<String> patch(List<String> before, List<String> after) {
        List<Change> merged = new ArrayList<>();
        for (Change change : new MyersDiffWithLinearSpace<String>().computeDiff(before, after, null)) {
            Change last = merged.isEmpty() ? null : merged.getLast();
            if (last != null && last.endOriginal == change.startOriginal) {
                merged.set(
                        merged.size() - 1,
                        new Change(
                                DeltaType.CHANGE,
                                last.startOriginal,
                                change.endOriginal,
                                last.startRevised,
                                change.endRevised));
            } else {
                merged.add(change);
            }
        }
        return Patch.generate(before, after, merged);
    }

    /** Lines with their ends, a character per byte, so that no encoding is assumed. */
    private static List<String> lines(byte[] text) {
        return text.length == 0 ? List.of() : List.of(new String(text, ISO_8859_1).split("(?<=\n)"));
    }

    private static String show(String line, boolean header, boolean colours) {
        String text = Printable.lines(new String(line.getBytes(ISO_8859_1), UTF_8));
        String style = header
                ? "1"
                : switch (line.charAt(0)) {
                    case '-' -> "31";
                    case '+' -> "32";
                    case '@' -> "36";
                    default -> "";
                };
        return colours && !style.isEmpty() ? "\033[" + style + "m" + text.stripTrailing() + "\033[m\n" : text;
    }
}
