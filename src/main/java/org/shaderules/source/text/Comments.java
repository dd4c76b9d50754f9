package org.shaderules.source.text;

import java.util.List;
import org.shaderules.source.Remark;
import org.shaderules.source.Tokens;

/** Writes the comments and directives of a gap in the fixed style, where the spacing around them is not kept. */
final class Comments {
    private final Tokens tokens;
    private final Gaps gaps;
    private final Copier copier;
    private final boolean expands;

    Comments(Tokens tokens, Gaps gaps, Copier copier, boolean expands) {
        this.tokens = tokens;
        this.gaps = gaps;
        this.copier = copier;
        this.expands = expands;
    }

    /** Whether the directive here is one that is printed. */
    private boolean stays(int at, int end) {
        return !expands || !gaps.definesMacro(at, end);
    }

    /**
     * Puts each on a line of its own, keeping single blank lines between them.
     *
     * @param blanks whether a blank line may come before the first
     * @return whether a blank line came after the last
     */
    boolean onLines(int from, int to, String indent, boolean blanks, boolean directives) {
        boolean allowed = blanks;
        boolean blank = false;
        int breaks = 0;
        for (int at = from, next; at < to; at = next) {
            Gaps.Piece piece = gaps.piece(at, to);
            next = gaps.skip(at, to);
            boolean directive = piece == Gaps.Piece.DIRECTIVE;
            breaks = piece == Gaps.Piece.LINE_BREAK ? breaks + 1 : piece == Gaps.Piece.SPACE ? breaks : 0;
            blank |= breaks > 1;
            boolean whole = piece.comment() || (directive && directives && stays(at, to));
            if (whole || (directive && directives && gaps.nextComment(at, next) < next)) {
                if (blank && allowed) {
                    copier.out().blankLine();
                }
                if (directive && whole) {
                    directive(at, next);
                } else {
                    copier.out().startLine(indent);
                    copier.commentsIn(at, next);
                }
                blank = false;
                allowed = true;
            }
        }
        return blank && allowed;
    }

    /** Its lines start at the margin, whatever their indentation was. */
    private void directive(int from, int to) {
        Output out = copier.out();
        out.startLine("");
        boolean margin = false;
        for (int at = from, next; at < to; at = next) {
            Gaps.Piece piece = gaps.piece(at, to);
            next = piece == Gaps.Piece.DIRECTIVE ? at + 1 : gaps.skip(at, to);
            if (!margin || piece != Gaps.Piece.SPACE) {
                out.copy(at, next);
                margin = piece == Gaps.Piece.LINE_BREAK;
            }
        }
    }

    /**
     * Writes them amid a line, and once a line comment or a directive has ended that, each on a line of its own.
     *
     * @return whether the line is over
     */
    boolean inLine(int from, int to, String indent, boolean over) {
        boolean ended = over;
        for (int at = from, next; at < to; at = next) {
            Gaps.Piece piece = gaps.piece(at, to);
            next = gaps.skip(at, to);
            if (piece == Gaps.Piece.DIRECTIVE && stays(at, to)) {
                directive(at, next);
                ended = true;
            } else if (piece.comment() || piece == Gaps.Piece.DIRECTIVE) {
                ended = amidCode(at, next, indent, ended);
            }
        }
        return ended;
    }

    /** The same for the comments among the arguments of the macro use that a token starts. */
    boolean inUse(int token, String indent, boolean over) {
        boolean starts = tokens.expanded(token) && !tokens.continuesUse(token);
        return starts ? amidCode(tokens.start(token), tokens.end(token), indent, over) : over;
    }

    private boolean amidCode(int from, int to, String indent, boolean over) {
        boolean ended = over;
        for (int at = gaps.nextComment(from, to); at < to; ) {
            Output out = copier.out();
            if (ended) {
                out.startLine(indent);
            } else if (out.last() != ' ' && out.last() != '(' && out.last() != '\n') {
                out.write(" ");
            }
            int end = gaps.skip(at, to);
            copier.comment(at, end);
            ended |= gaps.piece(at, to) == Gaps.Piece.LINE_COMMENT;
            at = gaps.nextComment(end, to);
        }
        return ended;
    }

    /** Writes the comments of other code above a statement whose line has been started. */
    void remarks(List<Remark> remarks, String indent) {
        for (Remark remark : remarks) {
            int gap = remark.token();
            int from = switch (remark.part()) {
                case TRAILING -> gaps.start(gap);
                case LEADING -> gaps.split(gap);
                case ATTACHED -> gaps.attached(gap);
            };
            int to = remark.part() == Remark.Part.TRAILING ? gaps.split(gap) : gaps.end(gap);
            if (remark.part() != Remark.Part.ATTACHED) {
                (remark.part() == Remark.Part.TRAILING ? copier.trailingKept : copier.leadingKept).set(gap);
            }
            for (int at = from; at < to; at = gaps.skip(at, to)) {
                if (gaps.piece(at, to).comment() || gaps.piece(at, to) == Gaps.Piece.DIRECTIVE) {
                    above(at, gaps.skip(at, to), indent);
                }
            }
        }
    }

    /** Writes one comment or directive where a line's code is about to start, and starts that line again. */
    void above(int from, int to, String indent) {
        if (gaps.piece(from, to) == Gaps.Piece.DIRECTIVE) {
            onLines(from, to, indent, false, true);
        } else {
            copier.comment(from, to);
        }
        copier.out().startLine(indent);
    }
}
