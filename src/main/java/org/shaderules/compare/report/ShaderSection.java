package org.shaderules.compare.report;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.shaderules.compare.Outcome;
import org.shaderules.compare.Outcome.Rewritten;
import org.shaderules.compare.RuleSets;
import org.shaderules.compare.Standing;
import org.shaderules.compare.Tally;

/** The part of the page that goes shader by shader: the sortable table, and the diffs that its rows lead to. */
final class ShaderSection {
    private static final int DIFF_LINES_ON_A_PAGE = 40_000;
    private static final int FEWEST_DIFF_LINES = 40;
    private static final int MOST_DIFF_LINES = 1000;

    private final Markup page;
    private final Summary summary;
    private final List<Standing> columns;
    private final int shaders;

    ShaderSection(Markup page, Summary summary) {
        this.page = page;
        this.summary = summary;
        columns = summary.rows();
        shaders = summary.findings().shaders();
    }

    void table() {
        page.element("h2", "Shaders");
        page.element("p", "Choose a heading to sort, and a name for its diffs. Percentages are against the input.");
        page.open("div", "class", "card scroll tall").open("table", "id", "shaders");
        headings();
        page.open("tbody");
        for (int shader = 0; shader < shaders; shader++) {
            page.open("tr").open("td", "data-value", name(shader));
            page.element("a", name(shader), "href", "#shader-" + shader).close();
            for (int column = 0; column < columns.size(); column++) {
                cells(shader, column);
            }
            page.close();
        }
        page.close().close().close();
    }

    private void headings() {
        page.open("thead").open("tr").element("td", "");
        for (int column = 0; column < columns.size(); column++) {
            page.open("th", "colspan", figures(column).size(), "scope", "colgroup", "class", "group");
            HtmlReport.label(page, columns.get(column).name(), HtmlReport.colour(column));
            page.close();
        }
        page.close().open("tr");
        page.open("th", "scope", "col").element("button", "shader").close();
        for (int column = 0; column < columns.size(); column++) {
            for (String figure : figures(column)) {
                page.open("th", "scope", "col", "class", figure.equals("size") ? "first" : "");
                page.element("button", figure).close();
            }
        }
        page.close().close();
    }

    private List<String> figures(int column) {
        List<String> all = List.of("size", summary.codeUnit(), "calls", "firings", "vetoes");
        return column > 0 && columns.get(column).candidate() instanceof RuleSets ? all : all.subList(0, 3);
    }

    private void cells(int shader, int column) {
        int count = figures(column).size();
        if (!(outcome(shader, column) instanceof Rewritten rewritten)) {
            page.element("td", "failed", "class", "first failed");
            for (int i = 1; i < count; i++) {
                page.element("td", "");
            }
            return;
        }
        Tally tally = rewritten.tally();
        page.element("td", Figures.bytes((double) tally.bytes()), "data-value", tally.bytes(), "class", "first");
        page.open("td", "data-value", tally.instructions()).text(Figures.count(tally.instructions()));
        if (column > 0 && outcome(shader, 0) instanceof Rewritten input) {
            long before = input.tally().instructions();
            long growth = tally.instructions() - before;
            String change =
                    growth == 0 || before == 0 ? "" : String.format(Locale.ROOT, "%+.0f%%", 100.0 * growth / before);
            page.element("small", change, "class", "change");
        }
        page.close();
        for (long figure :
                List.of(tally.calls(), tally.firings(), tally.vetoes()).subList(0, count - 2)) {
            page.element("td", Figures.count(figure), "data-value", figure);
        }
    }

    void diffs() {
        page.element("h2", "Differences");
        page.element("p", "From the input to the first candidate, and from the first to each of the others.");
        int mostLines = Math.max(
                FEWEST_DIFF_LINES, Math.min(MOST_DIFF_LINES, DIFF_LINES_ON_A_PAGE / shaders / (columns.size() - 1)));
        for (int shader = 0; shader < shaders; shader++) {
            page.open("details", "class", "card", "id", "shader-" + shader).element("summary", name(shader));
            for (int column = 1; column < columns.size(); column++) {
                diff(shader, column == 1 || outcome(shader, 1) instanceof Outcome.Failed ? 0 : 1, column, mostLines);
            }
            page.close();
        }
    }

    private void diff(int shader, int from, int to, int mostLines) {
        page.open("h3");
        HtmlReport.label(page, columns.get(from).name(), HtmlReport.colour(from));
        page.text(" → ");
        HtmlReport.label(page, columns.get(to).name(), HtmlReport.colour(to));
        page.close();
        if (outcome(shader, from) instanceof Rewritten before && outcome(shader, to) instanceof Rewritten after) {
            if (Arrays.equals(before.result().output(), after.result().output())) {
                page.element("p", "The same, byte for byte.");
            } else {
                show(Excerpt.between(
                        before.result().outputText(), after.result().outputText(), mostLines));
            }
        } else {
            Outcome failed = outcome(shader, outcome(shader, to) instanceof Outcome.Failed ? to : from);
            page.open("pre", "class", "failed");
            ((Outcome.Failed) failed).message().lines().forEach(line -> page.element("span", line));
            page.close();
        }
    }

    private void show(Excerpt excerpt) {
        if (excerpt.lines().isEmpty()) {
            page.element("p", "The bytes differ, but no line of the text does.");
            return;
        }
        page.open("pre", "tabindex", 0);
        for (String line : excerpt.lines()) {
            String tag = switch (line.charAt(0)) {
                case '+' -> "ins";
                case '-' -> "del";
                case '@' -> "i";
                default -> "span";
            };
            page.element(tag, line);
        }
        page.close();
        if (excerpt.cut()) {
            page.element("p", "This is only the beginning of the diff.");
        }
    }

    private Outcome outcome(int shader, int column) {
        return columns.get(column).outcomes().get(shader);
    }

    private String name(int shader) {
        return outcome(shader, 0).shader();
    }
}
