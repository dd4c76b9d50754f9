package org.shaderules.source.text;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Block;
import org.shaderules.source.Declare;
import org.shaderules.source.Function;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.Tokens;

/** Prints lists of statements, cases, fields and declarations, each with the comments that it owns. */
final class Lines {
    private static final int NONE = SourceNode.NONE;

    private final NodeWriter writer;
    private final Tokens tokens;
    private final Gaps gaps;
    private final Copier copier;
    private final Comments comments;
    private final boolean reformats;
    /** For each gap, how long the output was when its trailing part was last printed. */
    private final IntIntHashMap trailingPrintedAt = new IntIntHashMap();

    Lines(NodeWriter writer, Tokens tokens, Gaps gaps, Copier copier, Comments comments, boolean reformats) {
        this.writer = writer;
        this.tokens = tokens;
        this.gaps = gaps;
        this.copier = copier;
        this.comments = comments;
        this.reformats = reformats;
    }

    /**
     * Prints the lines of a list and its braces.
     *
     * @param open the token of its opening brace; {@link SourceNode#NONE} if it had none
     */
    void braced(SourceNode list, @Nullable SourceNode first, int open, String outer) {
        boolean original = open != NONE && !reformats;
        if (original) {
            copier.tokens(open, open);
        } else {
            copier.text("{");
        }
        int start = copier.out(original).length();
        int last = print(list, first, open != NONE ? open : list.firstToken() - 1, outer, original);
        int close = list.lastToken();
        if (original && last + 1 == close && (gaps.hasLineBreak(close) || !spreads(list))) {
            gap(close, start);
        } else {
            trailing(last + 1, start, outer + writer.unit());
            if (open != NONE) {
                closing(close, outer, first != null);
            }
            if (copier.out().length() > start) {
                copier.out().startLine(outer);
            }
        }
        if (original) {
            copier.tokens(close, close);
        } else {
            copier.text("}");
        }
    }

    private void closing(int gap, String outer, boolean blanks) {
        copier.leadingKept.set(gap);
        comments.onLines(gaps.split(gap), gaps.end(gap), outer + writer.unit(), blanks, true);
    }

    /** Prints the lines of a GLSL case, which has no braces. */
    void bare(Block list, String outer) {
        int start = copier.out().length();
        trailing(print(list, list.firstChild(), list.firstToken() - 1, outer, false) + 1, start, outer);
    }

    /**
     * Prints lines after the token {@code open}.
     *
     * @return the token whose trailing comment is still to be printed; below zero if there is none
     */
    private int print(SourceNode list, @Nullable SourceNode first, int open, String outer, boolean original) {
        Copier.Shift around = copier.shift;
        Copier.Shift shift = around;
        String indent = outer + writer.unit();
        if (open >= 0 && !reformats && gaps.hasLineBreak(open + 1) && open + 1 < list.lastToken()) {
            if (!original && writer.fresh(list.parent())) {
                shift = new Copier.Shift(gaps.indentOf(open + 1), indent);
                copier.shift = shift;
            }
            indent = shifted(gaps.indentOf(open + 1));
        }
        int last = open < 0 ? -2 : open;
        int since = copier.out(original).length();
        boolean lastMoved = false;
        for (SourceNode line = first; line != null; line = line.nextSibling()) {
            int lead = line.slotFirst();
            boolean adjacent = !reformats && lead != NONE && lead == last + 1 && line.moved() == lastMoved;
            if (lead != NONE && !reformats) {
                copier.shift = line.moved() ? new Copier.Shift(gaps.indentOf(lead), indent) : shift;
            }

            if (adjacent && (gaps.hasLineBreak(lead) || sharesLine(line, line == first, original))) {
                gap(lead, since);
            } else {
                trailing(last + 1, since, indent);
                leading(lead, lead == NONE ? 0 : gaps.split(lead), indent, line != first);
            }
            since = copier.out(adjacent).length();
            writer.line(line);
            last = line.slotLast() == NONE ? -2 : line.slotLast();
            lastMoved = line.moved();
        }
        copier.shift = around;
        return last;
    }

    /** Whether a statement that had no line of its own still does without. */
    private static boolean sharesLine(SourceNode line, boolean first, boolean original) {
        if (line.moved() || insertedBefore(line)) {
            return false;
        }
        return first
                ? original && !spreads(Objects.requireNonNull(line.parent()))
                : !spreads(line) && !spreads(Objects.requireNonNull(line.previousSibling()));
    }

    /** Whether an edit has given some code, or a block in it, new lines. */
    private static boolean spreads(SourceNode code) {
        for (SourceNode node = code; node != null; node = node.touched() ? node.following(code) : node.skipping(code)) {
            if (node.holdsLines() && node.reshaped()) {
                return true;
            }
        }
        return false;
    }

    /** Whether it stands in front of the statement whose place it has, and so should not share a line with an earlier one. */
    private static boolean insertedBefore(SourceNode line) {
        SourceNode next = line.nextSibling();
        return line.slotFirst() != line.firstToken() && next != null && (next.slotFirst() == NONE || next.moved());
    }

    private String shifted(String indent) {
        Copier.Shift shift = copier.shift;
        return shift.to()
                + indent.substring(Math.min(indent.length(), shift.from().length()));
    }

    /** Copies a gap, without its trailing part if that was printed after the output had the length {@code since}. */
    void gap(int gap, int since) {
        if (printedSince(gap, since)) {
            copier.leadingKept.set(gap);
            int split = gaps.split(gap);
            if (split == gaps.end(gap)) {
                copier.text(" ");
            }
            copier.range(split, gaps.end(gap));
        } else {
            copier.gap(gap);
        }
    }

    private boolean printedSince(int gap, int since) {
        return !trailingPrintedAt.isEmpty() && trailingPrintedAt.getIfAbsent(gap, -1) > since;
    }

    /** Prints the comments that end the line before a gap. What follows must start a new line. */
    private void trailing(int gap, int since, String indent) {
        boolean ended = reformats && writer.catchUp(gap - 1, indent, false);
        if (gap <= 0 || printedSince(gap, since)) {
            return;
        }
        copier.trailingKept.set(gap);
        int start = gaps.start(gap);
        int split = gaps.split(gap);
        if (gaps.nextComment(start, split) < split) {
            if (reformats) {
                comments.inLine(start, split, indent, ended);
            } else {
                copier.range(start, split);
            }
            trailingPrintedAt.put(gap, copier.out().length());
        }
    }

    /** Starts a line, after the blank lines and comments of a gap from an offset on. */
    private void leading(int gap, int from, String indent, boolean blanks) {
        if (gap != NONE) {
            copier.leadingKept.set(gap);
        }
        if (gap != NONE && !reformats && from < gaps.end(gap) && (blanks || !blank(from, gaps.end(gap)))) {
            int start = blanks ? from : gaps.lastOfLineBreaks(from, gaps.end(gap));
            if (gaps.piece(start, gaps.end(gap)) != Gaps.Piece.LINE_BREAK) {
                copier.out().startLine("");
            }
            copier.range(start, gaps.end(gap));
            return;
        }
        if (gap != NONE && comments.onLines(from, gaps.end(gap), indent, blanks, true)) {
            copier.out().blankLine();
        }
        copier.out().startLine(indent);
    }

    private boolean blank(int from, int to) {
        for (int at = from; at < to; at++) {
            if (gaps.piece(at, to) != Gaps.Piece.SPACE && gaps.piece(at, to) != Gaps.Piece.LINE_BREAK) {
                return false;
            }
        }
        return true;
    }

    /**
     * Prints a whole file. Directives and free-standing comments stay in their places, whatever happens to the declarations
     * around them; a declaration owns only the comments right above it.
     */
    void file(Shader shader) {
        Deque<Shader.Vacancy> vacancies = new ArrayDeque<>(shader.vacancies());
        int opened = NONE;
        int last = -1;
        int since = 0;
        for (SourceNode line = shader.firstChild(); line != null; line = line.nextSibling()) {
            int lead = line.slotFirst();
            boolean inPlace = lead != NONE && !line.moved();
            if (inPlace && lead == last + 1 && lead != opened && !reformats) {
                gap(lead, since);
            } else {
                trailing(last + 1, since, "");
                if (inPlace || opened == NONE) {
                    opened = open(line, opened, vacancies);
                }
                if (lead == NONE && (tall(line) || tall(line.previousSibling()))) {
                    copier.out().blankLine();
                }
                SourceNode above = line.previousSibling();
                if (lead != NONE && above != null && above.slotFirst() == NONE && (tall(line) || tall(above))) {
                    copier.out().blankLine();
                    leading(lead, gaps.pastBlankLines(gaps.attached(lead), gaps.end(lead)), "", true);
                } else {
                    leading(
                            lead,
                            lead == NONE ? 0 : gaps.attached(lead),
                            "",
                            !copier.out().empty());
                }
            }
            opened = inPlace ? NONE : opened;
            since = copier.out(true).length();
            writer.line(line);
            last = line.slotLast() == NONE ? -2 : line.slotLast();
        }
        end(shader, last, since, vacancies);
    }

    private static boolean tall(@Nullable SourceNode line) {
        return line instanceof Function
                || line instanceof Struct
                || (line instanceof Declare declare && declare.variable() == null);
    }

    /** Prints what stays in place up to the next declaration that does, and gives that declaration's gap. */
    private int open(SourceNode from, int opened, Deque<Shader.Vacancy> vacancies) {
        SourceNode next = from;
        while (next != null && (next.slotFirst() == NONE || next.moved())) {
            next = next.nextSibling();
        }
        int gap = next == null ? tokens.count() - 1 : next.slotFirst();
        while (!vacancies.isEmpty() && vacancies.element().first() < gap) {
            vacate(vacancies.remove());
        }
        if (gap != opened && (next != null || gap == 0)) {
            detached(gap);
        }
        return gap;
    }

    private void detached(int gap) {
        int split = gaps.split(gap);
        if (reformats) {
            comments.onLines(split, gaps.attached(gap), "", true, true);
        } else if (!blank(split, gaps.attached(gap))) {
            copier.range(split, gaps.attached(gap));
        }
    }

    private void vacate(Shader.Vacancy vacancy) {
        detached(vacancy.first());
        if (!vacancy.deleted()) {
            return;
        }
        copier.leadingKept.set(vacancy.first());
        copier.trailingKept.set(vacancy.last() + 1);
        copier.keep(vacancy.first() + 1, vacancy.last() + 1);
        for (int gap = vacancy.first() + 1; gap <= vacancy.last(); gap++) {
            int end = gaps.end(gap);
            for (int at = gaps.start(gap); at < end; at = gaps.skip(at, end)) {
                if (gaps.piece(at, end) == Gaps.Piece.DIRECTIVE) {
                    comments.onLines(at, gaps.skip(at, end), "", false, true);
                }
            }
        }
    }

    private void end(Shader shader, int last, int since, Deque<Shader.Vacancy> vacancies) {
        int gap = tokens.count() - 1;
        if (last + 1 == gap && !reformats && vacancies.isEmpty()) {
            gap(gap, since);
            return;
        }
        trailing(last + 1, since, "");
        vacancies.forEach(this::vacate);
        copier.leadingKept.set(gap);
        int from = gap == 0 && shader.firstChild() != null ? gaps.attached(gap) : gaps.split(gap);
        comments.onLines(from, gaps.end(gap), "", true, true);
        copier.out().startLine("");
    }
}
