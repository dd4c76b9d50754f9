package org.shaderules.compare.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.shaderules.compare.Findings;
import org.shaderules.compare.Standing;
import org.shaderules.compare.report.Charts.Bar;
import org.shaderules.compare.report.Charts.Line;
import org.shaderules.compare.timing.Series;

/** Findings as one page that loads nothing else. */
public final class HtmlReport {
    private static final int COLOURS = 7;

    private final Markup page = new Markup();
    private final Charts charts = new Charts(page);
    private final Summary summary;

    private HtmlReport(Findings findings) {
        summary = new Summary(findings);
    }

    public static String of(Findings findings) {
        try (InputStream frame = Objects.requireNonNull(HtmlReport.class.getResourceAsStream("page.html"))) {
            return new String(frame.readAllBytes(), UTF_8)
                    .replace("<!-- findings -->", new HtmlReport(findings).body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The class of a row of {@link Summary#rows}. */
    static String colour(int row) {
        return "c" + (row == 0 ? 0 : (row - 1) % COLOURS + 1);
    }

    static void label(Markup page, String name, String colour) {
        page.element("span", name, "class", "key " + colour);
    }

    private String body() {
        Findings findings = summary.findings();
        page.element(
                "p",
                Figures.count(findings.standings().size(), "candidate") + " on "
                        + Figures.count(findings.shaders(), "shader") + ", with Java "
                        + Runtime.version().feature() + " on " + System.getProperty("os.name") + " "
                        + System.getProperty("os.arch"));
        page.open("div", "class", "card scroll", "id", "summary");
        table(summary.table(), HtmlReport::colour);
        page.close();
        notes(summary.notes(), "notes");
        charts();
        profiles();
        ShaderSection shaders = new ShaderSection(page, summary);
        shaders.table();
        shaders.diffs();
        return page.toString();
    }

    private void table(List<List<String>> rows, IntFunction<String> colours) {
        page.open("table").open("thead").open("tr");
        rows.getFirst().forEach(heading -> page.element("th", heading, "scope", "col"));
        page.close().close().open("tbody");
        for (int i = 1; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            page.open("tr").open("td");
            label(page, row.getFirst().strip(), colours.apply(i - 1));
            page.close();
            row.subList(1, row.size()).forEach(cell -> page.element("td", cell));
            page.close();
        }
        page.close().close();
    }

    private void notes(List<String> notes, String style) {
        page.open("ul", "class", style);
        notes.forEach(note -> page.element("li", note));
        page.close();
    }

    private void charts() {
        List<Bar> throughput = new ArrayList<>();
        List<Line> rounds = new ArrayList<>();
        List<Bar> code = new ArrayList<>();
        List<Bar> allocation = new ArrayList<>();
        List<Standing> rows = summary.rows();
        for (int row = 0; row < rows.size(); row++) {
            Standing standing = rows.get(row);
            String name = standing.name();
            String colour = colour(row);
            standing.speed().ifPresent(speed -> {
                Series series = speed.shadersPerSecond();
                throughput.add(new Bar(name, colour, series.mean(), series.error(), Figures.withError(series)));
                rounds.add(new Line(name, colour, series));
            });
            standing.total()
                    .ifPresent(total -> code.add(new Bar(
                            name, colour, (double) total.instructions(), 0, Figures.count(total.instructions()))));
            Summary.allocation(standing)
                    .ifPresent(bytes -> allocation.add(new Bar(name, colour, bytes, 0, Figures.bytes(bytes))));
        }
        page.open("div", "class", "grid");
        charts.bars("Throughput", "shaders a second; more is better", throughput);
        charts.bars("Code", summary.codeUnit() + " in all", code);
        charts.lines("Round by round", "shaders a second; flat means a quiet machine", rounds);
        charts.bars("Allocation", "per shader; less is better", allocation);
        page.close();
    }

    private void profiles() {
        if (summary.profiled().isEmpty()) {
            return;
        }
        page.element("h2", "Where the time goes").open("div", "class", "grid");
        for (Standing standing : summary.profiled()) {
            List<List<String>> table = Summary.profileTable(standing);
            page.open("section", "class", "card profile");
            charts.shares(
                    "Phases of " + standing.name(),
                    Summary.phases(standing.profile().orElseThrow()));
            table(table, row -> {
                String part = table.get(row + 1).getFirst();
                return part.startsWith(" ") ? "rule" : part;
            });
            notes(Summary.joinNotes(standing), standing.quadraticJoins().isEmpty() ? "notes" : "warnings");
            page.close();
        }
        page.close();
    }
}
