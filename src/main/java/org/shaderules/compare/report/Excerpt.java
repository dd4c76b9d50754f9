package org.shaderules.compare.report;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.List;

/**
 * The beginning of a unified diff. Two large outputs may differ on every line, which would take minutes to align and
 * megabytes to show, so only a window from the first difference on is looked at.
 *
 * @param lines without the two that name the files; none if the texts have the same lines
 * @param cut whether there may be more differences
 */
record Excerpt(List<String> lines, boolean cut) {
    private static final int CONTEXT = 3;
    private static final int HEADER_LINES = 2;

    static Excerpt between(String before, String after, int mostLines) {
        List<String> old = before.lines().toList();
        List<String> revised = after.lines().toList();
        int shorter = Math.min(old.size(), revised.size());
        int start = 0;
        while (start < shorter && old.get(start).equals(revised.get(start))) {
            start++;
        }
        int sameAtEnd = 0;
        while (start + sameAtEnd < shorter
                && old.get(old.size() - 1 - sameAtEnd).equals(revised.get(revised.size() - 1 - sameAtEnd))) {
            sameAtEnd++;
        }
        int window = start + 2 * mostLines;
        int oldEnd = Math.min(window, old.size() - sameAtEnd);
        int revisedEnd = Math.min(window, revised.size() - sameAtEnd);
        boolean windowed = window < Math.max(old.size(), revised.size()) - sameAtEnd;
        Patch<String> patch = DiffUtils.diff(old.subList(0, oldEnd), revised.subList(0, revisedEnd));
        List<AbstractDelta<String>> changes = patch.getDeltas();
        // The last change may only be the window's edge.
        if (windowed && changes.size() > 1) {
            changes.remove(changes.size() - 1);
        }
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff("before", "after", old, patch, CONTEXT);
        return new Excerpt(
                diff.stream().skip(HEADER_LINES).limit(mostLines).toList(),
                windowed || diff.size() > HEADER_LINES + mostLines);
    }
}
