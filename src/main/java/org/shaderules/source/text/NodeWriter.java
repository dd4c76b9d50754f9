package org.shaderules.source.text;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.source.Arm;
import org.shaderules.source.Binary;
import org.shaderules.source.Block;
import org.shaderules.source.Case;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Operator;
import org.shaderules.source.Remark;
import org.shaderules.source.Shader;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Statement;
import org.shaderules.source.Struct;
import org.shaderules.source.Tokens;
import org.shaderules.source.Variable;

/**
 * Writes the tree in one pass. An untouched node is copied; a touched one is its own tokens and gaps around its children; only
 * a new or reshaped one is laid out afresh.
 */
final class NodeWriter implements Pen {
    private static final int NONE = SourceNode.NONE;
    private static final String FIXED_UNIT = "    ";

    private final Shader shader;
    private final Syntax syntax;
    private final Tokens tokens;
    final Gaps gaps;
    final Copier copier;
    private final Comments comments;
    private final Lines lines;
    private final Layout layout;
    private final OwnTokens own;
    private final Parentheses grouping;
    private final Strays strays;
    private final boolean reformats;
    private @Nullable String unit;
    private String indent = "";
    /** When reformatting, the last gap of the present line whose comments have been printed. */
    private int caughtUp = NONE;
    /** The last token of the present line. */
    private int lineLast = NONE;

    private boolean linePasted;

    NodeWriter(Shader shader, Syntax syntax, Style style, boolean traced, Strays strays) {
        this.shader = shader;
        this.syntax = syntax;
        this.strays = strays;
        tokens = shader.tokens();
        gaps = new Gaps(shader);
        reformats = style == Style.REFORMAT;
        Output out =
                new Output(tokens, gaps.lineBreak(), traced, shader.language().limits());
        out.amendVersion(gaps, shader.newVersion(), shader.addedDirectives());
        copier = new Copier(tokens, gaps, out, style != Style.KEEP);
        comments = new Comments(tokens, gaps, copier, style != Style.KEEP);
        lines = new Lines(this, tokens, gaps, copier, comments, reformats);
        own = new OwnTokens(tokens, copier, lines);
        grouping = new Parentheses(tokens, syntax);
        layout = new Layout(this, syntax, shader);
    }

    Output file() {
        lines.file(shader);
        if (strays.above(shader) != null) {
            copier.out().startLine("");
            straysAbove(shader);
        }
        return copier.out();
    }

    String unit() {
        if (unit == null) {
            unit = reformats ? FIXED_UNIT : gaps.indentUnit(FIXED_UNIT);
        }
        return unit;
    }

    boolean reformats() {
        return reformats;
    }

    @Override
    public Pen text(String text) {
        copier.text(text);
        return this;
    }

    @Override
    public Pen newLine() {
        copier.out().startLine(indent);
        return this;
    }

    @Override
    public Pen nodes(List<? extends SourceNode> nodes) {
        for (int i = 0; i < nodes.size(); i++) {
            text(i == 0 ? "" : ", ").node(nodes.get(i));
        }
        return this;
    }

    @Override
    public Pen fields(Struct struct) {
        braced(struct, struct.firstChild());
        return this;
    }

    /** Prints the children of a node from one on, as lines in braces. */
    void braced(SourceNode list, @Nullable SourceNode first) {
        int open = NONE;
        if (list.firstToken() != NONE && !(list instanceof Block block && !block.braced())) {
            SourceNode head = first == null ? list.lastChild() : first.previousSibling();
            open = head == null || head.slotLast() == NONE ? list.firstToken() : head.slotLast() + 1;
            while (!tokens.is(open, '{')) {
                open++;
            }
            caughtUp = reformats && caughtUp == NONE ? open : caughtUp;
        }
        Copier.Shift shift = copier.shift;
        if (open != NONE && fresh(list.parent())) {
            copier.shift = new Copier.Shift(gaps.indentOf(list.lastToken()), indent);
        }
        int last = lineLast;
        lines.braced(list, first, open, indent);
        copier.shift = shift;
        lineLast = last;
        caughtUp = reformats && list.lastToken() != NONE ? list.lastToken() : NONE;
    }

    void bare(Block body) {
        lines.bare(body, indent);
        caughtUp = NONE;
    }

    /** Prints a node that stands in a list, on a line that has been started. */
    void line(SourceNode line) {
        strays.offer(line);
        String outer = indent;
        boolean remarked =
                line instanceof Statement statement && !statement.remarks().isEmpty();
        if (line.touched() || fresh(line) || remarked || strays.above(line) != null) {
            indent = copier.out(true).indent();
            straysAbove(line);
            if (line instanceof Statement statement) {
                comments.remarks(statement.remarks(), indent);
            }
        }
        caughtUp = line.firstToken();
        lineLast = line.lastToken();
        linePasted = line.pasted();
        Copier.Shift shift = copier.shift;
        if (caughtUp != NONE && line.slotFirst() != caughtUp) {
            copier.shift =
                    new Copier.Shift(gaps.indentOf(caughtUp), copier.out(true).indent());
        }
        if (reformats && caughtUp != NONE) {
            copier.out().trace(tokens.start(caughtUp), 1);
            if (comments.inUse(caughtUp, indent, false) || copier.out().last() == '/') {
                newLine();
            }
        }
        terminated(line);
        copier.shift = shift;
        indent = outer;
    }

    private void straysAbove(SourceNode line) {
        IntArrayList pieces = strays.above(line);
        for (int i = 0; pieces != null && i < pieces.size(); i += 2) {
            comments.above(pieces.get(i), pieces.get(i + 1), indent);
        }
    }

    private void terminated(SourceNode line) {
        node(line);
        char terminator = Layout.terminator(line);
        if (terminator != 0 && (fresh(line) || !tokens.is(line.lastToken(), terminator))) {
            text(String.valueOf(terminator));
        }
    }

    /**
     * When reformatting, writes the comments inside the present line up to a token.
     *
     * @param next the indentation of those that need a line of their own
     * @param over whether the first does
     * @return whether they ended the line of output
     */
    boolean catchUp(int token, String next, boolean over) {
        boolean ended = over;
        while (caughtUp != NONE && caughtUp < token && token <= lineLast) {
            int gap = ++caughtUp;
            if (linePasted || !copier.leadingKept.get(gap)) {
                int from = copier.trailingKept.get(gap) && !linePasted ? gaps.split(gap) : gaps.start(gap);
                copier.keep(gap, gap + 1);
                ended = comments.inLine(from, gaps.end(gap), next, ended);
                ended = comments.inUse(gap, next, ended);
            }
        }
        return ended;
    }

    /** When reformatting, writes the comments before a token amid a line, and goes on in a new line if they end this one. */
    void commentsBefore(int token, boolean continuation) {
        if (!reformats || caughtUp == NONE || token <= caughtUp) {
            return;
        }
        Output out = copier.out();
        int length = out.length();
        boolean opening = out.atLineStart();
        String next = opening ? out.indent() : continuation ? indent + unit() : indent;
        if (catchUp(token, next, opening)) {
            out.startLine(next);
        } else if (out.length() > length) {
            text(" ");
        }
    }

    /** Keeps the comments on the lines above an {@code else} there, if this token is one. */
    void commentsAboveElse(int token) {
        if (!reformats
                && token > 0
                && tokens.mayFollowComment(token)
                && tokens.spelling(token).equals("else")
                && gaps.nextComment(gaps.split(token), gaps.end(token)) < gaps.end(token)) {
            newLine();
            comments.remarks(List.of(new Remark(token, Remark.Part.LEADING)), indent);
        }
    }

    boolean fresh(@Nullable SourceNode node) {
        return node != null
                && (reformats
                        || node.firstToken() == NONE
                        || (node.reshaped() && !(node instanceof Block) && !(node instanceof Shader))
                        || (node instanceof Arm arm && !arm.body().braced() && fresh(arm.parent())));
    }

    @Override
    public Pen node(SourceNode node) {
        if (node instanceof Binary chain && (chain.touched() || fresh(chain))) {
            chain(chain);
            return this;
        }
        if (!reformats && node instanceof Expression value && copiedWithItsUse(value)) {
            return this;
        }
        boolean parentheses = open(node);
        if (fresh(node) || (node instanceof Block block && needsBraces(block))) {
            layout.write(node);
        } else {
            original(node);
        }
        return text(parentheses ? ")" : "");
    }

    /** Most macros put their value in parentheses, which are not the value's tokens. One that has moved takes them along. */
    private boolean copiedWithItsUse(Expression value) {
        int first = value.firstToken();
        int last = value.lastToken();
        if (first == NONE || value.touched() || (value.slotFirst() == first && !fresh(value.parent()))) {
            return false;
        }
        while (first > 0
                && tokens.is(first - 1, '(')
                && tokens.is(last + 1, ')')
                && (tokens.continuesUse(first) || tokens.continuesUse(last + 1))) {
            first--;
            last++;
        }
        if (first == value.firstToken() || tokens.continuesUse(first) || tokens.continuesUse(last + 1)) {
            return false;
        }
        copier.tokens(first, last);
        return true;
    }

    private void original(SourceNode node) {
        Copier.Shift shift = copier.shift;
        SourceNode parent = node.parent();
        if (parent != null && !parent.holdsLines() && (fresh(parent) || node.slotFirst() != node.firstToken())) {
            copier.shift = new Copier.Shift(
                    gaps.indentOf(node instanceof Block ? node.lastToken() : node.firstToken()), indent);
        }

        if (!node.touched()) {
            copier.tokens(node.firstToken(), node.lastToken());
        } else if (node instanceof Block block && block.braced()) {
            syntax.attributes(block.attributes(), this);
            braced(block, block.first());
        } else {
            splice(node);
        }

        copier.shift = shift;
    }

    /** Whether a body that has no braces must be laid out as lines. */
    private boolean needsBraces(Block block) {
        if (block.braced()) {
            return false;
        }
        Statement only = block.first();
        boolean simple = only != null
                && Layout.terminator(only) != 0
                && !(only instanceof Declare)
                && only.remarks().isEmpty();
        return block.reshaped()
                || fresh(block.parent())
                || (block.touched() && (!simple || block.parent() instanceof Case));
    }

    /** Writes the comments and any parenthesis before a node, and tells whether there was a parenthesis. */
    private boolean open(SourceNode node) {
        boolean parentheses = node instanceof Expression operand && grouping.around(operand, fresh(operand.parent()));
        if (node instanceof Expression || node instanceof Variable) {
            commentsBefore(node.firstToken(), true);
        }
        text(parentheses ? "(" : "");
        return parentheses;
    }

    /** Prints operators that lean left with a loop, since there may be thousands. */
    private void chain(Binary top) {
        BitSet parenthesized = new BitSet();
        int depth = 0;
        Expression left = top;
        while (left instanceof Binary link && (link.touched() || fresh(link))) {
            parenthesized.set(depth++, open(link));
            left = link.left();
            if (!fresh(link)) {
                own.upTo(link, link.firstToken(), left.slotFirst(), false, 0);
            }
        }
        node(left);
        while (depth > 0) {
            Binary link = (Binary) Objects.requireNonNull(left.parent());
            Expression right = link.right();
            if (fresh(link)) {
                text(link.operator() == Operator.COMMA ? "" : " ")
                        .text(link.operator().symbol())
                        .text(" ")
                        .node(right);
            } else {
                own.upTo(link, left.slotLast() + 1, right.slotFirst(), true, Integer.MAX_VALUE);
                node(right);
                own.tail(link, right.slotLast() + 1, true, Integer.MAX_VALUE);
            }
            text(parenthesized.get(--depth) ? ")" : "");
            left = link;
        }
    }

    private void splice(SourceNode node) {
        String outer = indent;
        if (node instanceof Case
                || node instanceof Arm
                || (node instanceof Statement && node.parent() instanceof Block)) {
            indent = copier.out(true).indent();
        }

        int next = node.firstToken();
        int since = Integer.MAX_VALUE;
        for (SourceNode child = node.firstChild(); child != null; child = child.nextSibling()) {
            boolean started = next > node.firstToken();
            if (child instanceof Block body && needsBraces(body)) {
                own.copy(node, next, child.slotFirst() - 1, started, since);
                text(node instanceof Case ? "" : " ");
            } else if (child.slotFirst() <= child.slotLast()) {
                own.upTo(node, next, child.slotFirst(), started, since);
            } else {
                continue;
            }
            since = copier.out(true).length();
            if (node.holdsLines()) {
                terminated(child);
            } else {
                node(child);
            }
            next = child.slotLast() + 1;
        }
        own.tail(node, next, next > node.firstToken(), since);

        indent = outer;
    }
}
