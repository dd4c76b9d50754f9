package org.shaderules.source.text;

import java.util.BitSet;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Tokens;

/**
 * Copies original tokens and gaps to the output, shifting their indentation, and remembers which gaps it has copied. A macro
 * use is copied as written if all its tokens come in order with nothing between them, and is otherwise spelled out.
 */
final class Copier {
    /** Lines that started with {@code from} now start with {@code to}. */
    record Shift(String from, String to) {
        static final Shift NONE = new Shift("", "");
    }

    private final Tokens tokens;
    private final byte[] text;
    private final Gaps gaps;
    private final Output out;
    private final boolean expands;
    final BitSet trailingKept = new BitSet();
    final BitSet leadingKept = new BitSet();
    /** The first tokens of the macro uses that were spelled out, and so lost any comments among their arguments. */
    final BitSet spelledOut = new BitSet();

    Shift shift = Shift.NONE;

    private int heldFirst = SourceNode.NONE;
    private int heldLast;
    private boolean spaceOwed;

    Copier(Tokens tokens, Gaps gaps, Output out, boolean expands) {
        this.tokens = tokens;
        text = tokens.text();
        this.gaps = gaps;
        this.out = out;
        this.expands = expands;
    }

    /** The output, with nothing held back. */
    Output out() {
        release();
        return out;
    }

    /** The output, where it may not matter that the tokens of a macro use are held back. */
    Output out(boolean mayHold) {
        return mayHold ? out : out();
    }

    /** Writes new text. */
    void text(String fresh) {
        if (!fresh.isEmpty()) {
            out().separate(fresh.charAt(0));
            out.write(fresh);
        }
    }

    /** Copies tokens and the gaps between them. */
    void tokens(int first, int last) {
        if (first > last) {
            return;
        }
        keep(first + 1, last + 1);
        boolean plain = !expands && shift.from.equals(shift.to);
        int token = first;
        while (token <= last) {
            int runEnd = plain ? last : token;
            while (plain && runEnd >= token && tokens.continuesUse(runEnd + 1)) {
                runEnd--;
            }
            if (token > first) {
                range(gaps.start(token), gaps.end(token));
            }
            if (plain ? tokens.continuesUse(token) || runEnd < token : tokens.expanded(token)) {
                runEnd = hold(token, last);
            } else {
                release();
                if (token == first || expands) {
                    out.separate(text[tokens.start(token)]);
                }
                out.copy(tokens.start(token), tokens.end(runEnd));
            }
            token = runEnd + 1;
        }
    }

    /** Takes as much of a macro use as lies in the range, and gives the last token taken. */
    private int hold(int first, int limit) {
        if (heldFirst == SourceNode.NONE || heldLast + 1 != first || !tokens.continuesUse(first)) {
            release();
            heldFirst = first;
        }
        spaceOwed = false;
        heldLast = first;
        while (heldLast < limit && tokens.continuesUse(heldLast + 1)) {
            heldLast++;
        }
        return heldLast;
    }

    private void release() {
        int first = heldFirst;
        if (first == SourceNode.NONE) {
            return;
        }
        heldFirst = SourceNode.NONE;
        if (!expands && !tokens.continuesUse(first) && !tokens.continuesUse(heldLast + 1)) {
            out.separate(text[tokens.start(first)]);
            out.copy(tokens.start(first), tokens.end(first));
            return;
        }
        out.trace(tokens.start(first), 1);
        spelledOut.set(first);
        for (int token = first; token <= heldLast; token++) {
            String spelling = tokens.spelling(token);
            if (tokens.continuesUse(token) && token > first && spaced(token)) {
                out.write(" ");
            }
            text(spelling);
        }
        out.write(spaceOwed ? " " : "");
    }

    /** Whether people would put a space before this token of an expansion. */
    private boolean spaced(int token) {
        String before = tokens.spelling(token - 1);
        String next = tokens.spelling(token);
        if (before.equals("(")
                || before.equals("[")
                || before.equals(".")
                || before.equals("!")
                || before.equals("~")) {
            return false;
        }
        if (before.equals("-") && token > 1 && !endsOperand(tokens.spelling(token - 2))) {
            return false;
        }
        return switch (next) {
            case ")", "]", ",", ";" -> false;
            case "." -> Character.isDigit(before.charAt(0));
            case "(", "[", "++", "--" -> !endsOperand(before);
            default -> true;
        };
    }

    private static boolean endsOperand(String spelling) {
        return switch (spelling) {
            case "return", "if", "for", "while", "switch", "else" -> false;
            case ")", "]" -> true;
            default -> Output.wordy(spelling.charAt(0)) || spelling.charAt(0) == '.';
        };
    }

    void keep(int fromGap, int toGap) {
        if (fromGap < toGap) {
            trailingKept.set(fromGap, toGap);
            leadingKept.set(fromGap, toGap);
        }
    }

    /** Copies a whole gap. Inside a macro use there is none, but a use that is being spelled out may need a space. */
    void gap(int gap) {
        keep(gap, gap + 1);
        if (!tokens.continuesUse(gap)) {
            range(gaps.start(gap), gaps.end(gap));
        } else if (!holds(gap - 1) && spaced(gap) && out().last() != ' ') {
            out.write(" ");
        } else if (holds(gap - 1) && spaced(gap)) {
            spaceOwed = true;
        }
    }

    private boolean holds(int token) {
        return heldFirst != SourceNode.NONE && heldLast == token;
    }

    /** Copies part of a gap. */
    void range(int from, int to) {
        if (from >= to) {
            return;
        }
        release();
        if (!expands && shift.from.equals(shift.to)) {
            out.copy(from, to);
            return;
        }
        for (int at = from; at < to; ) {
            Gaps.Piece piece = gaps.piece(at, to);
            int next = gaps.skip(at, to);
            if (expands && piece == Gaps.Piece.DIRECTIVE && gaps.definesMacro(at, to)) {
                boolean commented = commentsIn(at, next);
                if (!commented && next < to) {
                    out.trimSpaces();
                    next = reindent(gaps.skip(next, to), to);
                }
            } else if (piece == Gaps.Piece.BLOCK_COMMENT) {
                comment(at, next);
            } else if (!expands || piece != Gaps.Piece.OTHER || (at < 3 && Output.startsWithMark(text))) {
                out.copy(at, next);
            }
            at = piece == Gaps.Piece.LINE_BREAK ? reindent(next, to) : next;
        }
    }

    /** Copies the comments that lie in some code, and tells whether there were any. */
    boolean commentsIn(int from, int to) {
        int at = gaps.nextComment(from, to);
        boolean any = at < to;
        while (at < to) {
            int end = gaps.skip(at, to);
            comment(at, end);
            at = gaps.nextComment(end, to);
            if (at < to) {
                out.startLine(out.indent());
            }
        }
        return any;
    }

    /** Copies one comment. Its later lines move as far sideways as the line that it starts in has. */
    void comment(int from, int to) {
        release();
        // A backslash carries a line comment on, and what it carries is not indentation.
        int lineStart = gaps.piece(from, to) == Gaps.Piece.BLOCK_COMMENT ? afterLineBreak(from, to) : to;
        String was = lineStart == to ? "" : Gaps.indentAt(text, from);
        String now = lineStart == to ? "" : out.indent();
        if (was.equals(now)) {
            out.copy(from, to);
            return;
        }
        out.copy(from, lineStart);
        while (lineStart < to) {
            int next = afterLineBreak(lineStart, to);
            boolean moves = lineStart + was.length() < next
                    && Gaps.indentAt(text, lineStart + was.length()).equals(was)
                    && text[lineStart] != '\n'
                    && text[lineStart] != '\r';
            out.write(moves ? now : "");
            out.copy(moves ? lineStart + was.length() : lineStart, next);
            lineStart = next;
        }
    }

    private int afterLineBreak(int from, int to) {
        int at = from;
        while (at < to && text[at] != '\n') {
            at++;
        }
        return Math.min(at + 1, to);
    }

    private int reindent(int lineStart, int to) {
        int content = lineStart;
        while (content < to && gaps.piece(content, to) == Gaps.Piece.SPACE) {
            content++;
        }
        Gaps.Piece first = content < to ? gaps.piece(content, to) : Gaps.Piece.OTHER;
        if (first == Gaps.Piece.LINE_BREAK || first == Gaps.Piece.DIRECTIVE) {
            return lineStart;
        }
        int matched = 0;
        while (matched < shift.from.length() && lineStart + matched < content) {
            matched++;
        }
        out.write(shift.to);
        return lineStart + matched;
    }
}
