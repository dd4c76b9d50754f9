package org.shaderules.ir;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Suggests what a mistyped name was meant to be. */
public final class NearNames {
    private static final int MOST_SUGGESTED = 3;
    private static final int MOST_LISTED = 12;

    private NearNames() {}

    /** Such as {@code unknown set 'inlin'; did you mean inline?} */
    public static String unknown(String kind, String name, Collection<String> known) {
        return "unknown " + kind + " '" + name + "'" + hint(name, known);
    }

    /** The near names, or all of them when none is near and there are few; otherwise empty. */
    public static String hint(String name, Collection<String> known) {
        List<String> near = near(name, known);
        if (!near.isEmpty()) {
            return "; did you mean " + String.join(" or ", near) + "?";
        }
        List<String> all = known.stream().distinct().sorted().toList();
        return all.isEmpty() || all.size() > MOST_LISTED ? "" : "; choose from " + String.join(", ", all);
    }

    /** The nearest first. One that differs only in letter case is the only one. */
    public static List<String> near(String name, Collection<String> known) {
        List<String> near = known.stream()
                .distinct()
                .filter(candidate -> isNear(fold(name), fold(candidate)))
                .sorted(Comparator.comparingInt((String candidate) -> distance(fold(name), fold(candidate)))
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_SUGGESTED)
                .toList();
        return !near.isEmpty() && near.get(0).equalsIgnoreCase(name) ? near.subList(0, 1) : near;
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }

    private static boolean isNear(String name, String candidate) {
        boolean part = Math.min(name.length(), candidate.length()) >= 4
                && (candidate.contains(name) || name.contains(candidate));
        return part || distance(name, candidate) <= Math.max(1, Math.min(3, name.length() / 3));
    }

    /** Edits from one to the other, where swapping two neighbours is one edit. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int best = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                best = Math.min(best, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    best = Math.min(best, edits[i - 2][j - 2] + 1);
                }
                edits[i][j] = best;
            }
        }
        return edits[a.length()][b.length()];
    }
}
