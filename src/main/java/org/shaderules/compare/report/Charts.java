package org.shaderules.compare.report;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.shaderules.compare.timing.Series;

/** Draws the page's charts as inline SVG. Every scale starts at zero. Colours are classes of the style sheet. */
final class Charts {
    /** The error is drawn as a whisker, unless it is zero. */
    record Bar(String name, String colour, double value, double error, String figure) {}

    record Line(String name, String colour, Series rounds) {}

    private static final int WIDTH = 480;
    private static final int ROW = 42;
    private static final int BAR = 14;
    private static final int LONGEST_NAME = 52;
    private static final int PLOT_HEIGHT = 130;
    private static final int AXIS = 56;

    private final Markup page;

    Charts(Markup page) {
        this.page = page;
    }

    void bars(String title, String hint, List<Bar> bars) {
        if (bars.isEmpty()) {
            return;
        }
        double largest =
                bars.stream().mapToDouble(bar -> bar.value + bar.error).max().orElseThrow();
        double scale = largest > 0 ? (WIDTH - 1) / largest : 0;
        open(title, hint, bars.size() * ROW);
        int top = 0;
        for (Bar bar : bars) {
            int y = top + 20;
            page.open("g").element("title", bar.name + ": " + bar.figure);
            page.element("text", shortened(bar.name), "x", 0, "y", top + 14);
            page.element("text", bar.figure, "x", WIDTH, "y", top + 14, "class", "figure");
            page.element("rect", "", "y", y, "width", WIDTH, "height", BAR, "rx", 3, "class", "track");
            page.element("rect", "", "y", y, "width", bar.value * scale, "height", BAR, "rx", 3, "class", bar.colour);
            if (bar.error > 0) {
                double from = Math.max(0, bar.value - bar.error) * scale;
                double to = (bar.value + bar.error) * scale;
                String path = String.format(Locale.ROOT, "M%.1f %dv8m0 -4H%.1fm0 -4v8", from, y + 3, to);
                page.element("path", "", "d", path, "class", "whisker");
            }
            page.close();
            top += ROW;
        }
        page.close().close();
    }

    void lines(String title, String hint, List<Line> lines) {
        if (lines.isEmpty()) {
            return;
        }
        double largest =
                lines.stream().mapToDouble(line -> line.rounds.max()).max().orElseThrow();
        open(title, hint, PLOT_HEIGHT + 20);
        for (double value : new double[] {0, largest / 2, largest}) {
            double y = height(value, largest);
            page.element("line", "", "x1", AXIS, "x2", WIDTH, "y1", y, "y2", y, "class", "grid");
            page.element("text", value == 0 ? "0" : Figures.number(value), "x", AXIS - 8, "y", y + 4, "class", "tick");
        }
        for (Line line : lines) {
            List<Double> values = line.rounds.values();
            StringJoiner points = new StringJoiner(" ");
            page.open("g", "class", line.colour).element("title", line.name);
            for (int round = 0; round < values.size(); round++) {
                double x = AXIS + (round + 0.5) * (WIDTH - AXIS) / values.size();
                double y = height(values.get(round), largest);
                points.add(String.format(Locale.ROOT, "%.1f,%.1f", x, y));
                page.element("circle", "", "cx", x, "cy", y, "r", 3);
            }
            page.element("polyline", "", "points", points).close();
        }
        page.close().close();
    }

    /** One bar of parts that add up to the whole. Each part's name is its class. */
    void shares(String title, Map<String, Double> shares) {
        svg(title, BAR + 4);
        double x = 0;
        for (Map.Entry<String, Double> part : shares.entrySet()) {
            double width = part.getValue() * WIDTH;
            page.open("rect", "x", x, "width", width, "height", BAR + 4, "class", part.getKey())
                    .element("title", part.getKey() + ": " + Figures.percent(part.getValue()))
                    .close();
            x += width;
        }
        page.close();
    }

    private void open(String title, String hint, int height) {
        page.open("figure", "class", "card")
                .open("figcaption")
                .text(title)
                .element("small", hint)
                .close();
        svg(title, height);
    }

    private void svg(String title, int height) {
        page.open("svg", "viewBox", "0 0 " + WIDTH + " " + height, "role", "img", "aria-label", title);
    }

    private static double height(double value, double largest) {
        return 10 + PLOT_HEIGHT * (1 - value / largest);
    }

    /** The end of a path or a pipeline is what tells it from the others. */
    private static String shortened(String name) {
        return name.length() <= LONGEST_NAME ? name : "…" + name.substring(name.length() - LONGEST_NAME + 1);
    }
}
