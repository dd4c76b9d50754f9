package org.shaderules.compare.report;

import java.util.List;
import java.util.Locale;
import org.shaderules.compare.Speed.Ratio;
import org.shaderules.compare.timing.Series;

/** Spells numbers for people, the same way in every locale. */
final class Figures {
    /** Stands where a figure does not apply. */
    static final String NONE = "-";

    private static final List<String> UNITS = List.of("kB", "MB", "GB");

    private Figures() {}

    static String count(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** At least three significant digits. */
    static String number(double value) {
        return like(value, value);
    }

    static String withError(Series series) {
        return number(series.mean()) + " ± " + like(series.mean(), series.error());
    }

    static String bytes(double bytes) {
        if (bytes < 1000) {
            return Math.round(bytes) + " B";
        }
        int unit = Math.min(UNITS.size(), (int) (Math.log10(bytes) / 3));
        return number(bytes / Math.pow(1000, unit)) + " " + UNITS.get(unit - 1);
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    static String ratio(Ratio ratio) {
        if (ratio.withinNoise()) {
            return "no difference";
        }
        return ratio.value() > 1 ? number(ratio.value()) + "x faster" : number(1 / ratio.value()) + "x slower";
    }

    private static String like(double model, double value) {
        return String.format(Locale.ROOT, model >= 100 ? "%,.0f" : model >= 10 ? "%.1f" : "%.2f", value);
    }

    /** Replaces the characters that would steer a terminal, or hide or reorder the text around them. */
    static String visible(String line) {
        return line.replaceAll("[\\p{Cc}\\p{Cf}&&[^\t]]", "\uFFFD");
    }
}
