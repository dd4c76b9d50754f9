package org.shaderules.compare.report;

import java.util.List;
import java.util.stream.IntStream;
import org.shaderules.compare.Findings;
import org.shaderules.compare.Standing;

/** Findings as aligned tables, for a terminal. */
public final class TextReport {
    private TextReport() {}

    public static String of(Findings findings) {
        Summary summary = new Summary(findings);
        StringBuilder text = new StringBuilder();
        section(summary.table(), summary.notes(), text);
        for (Standing standing : summary.profiled()) {
            section(Summary.profileTable(standing), Summary.joinNotes(standing), text.append('\n'));
        }
        return text.toString();
    }

    private static void section(List<List<String>> table, List<String> notes, StringBuilder text) {
        int[] widths = IntStream.range(0, table.getFirst().size())
                .map(column -> table.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        for (List<String> row : table) {
            for (int column = 0; column < widths.length; column++) {
                String cell = Figures.visible(row.get(column));
                String padding = " ".repeat(widths[column] - cell.length());
                text.append(column == 0 ? cell + padding : "  " + padding + cell);
            }
            text.append('\n');
        }
        text.append('\n');
        notes.forEach(note -> text.append(Figures.visible(note)).append('\n'));
    }
}
