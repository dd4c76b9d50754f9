package org.shaderules.source.text;

import java.nio.charset.StandardCharsets;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.shaderules.source.Feature;
import org.shaderules.source.Shader;
import org.shaderules.source.Tokens;

/** Reads the gaps between tokens, piece by piece. A gap is named by the token after it. */
final class Gaps {
    /** What a piece of a gap is. */
    enum Piece {
        SPACE,
        LINE_BREAK,
        LINE_COMMENT,
        BLOCK_COMMENT,
        DIRECTIVE,
        /** A byte of a macro use that expands to nothing, of a line continuation or of a byte order mark. */
        OTHER;

        boolean comment() {
            return this == LINE_COMMENT || this == BLOCK_COMMENT;
        }
    }

    /** How far back a line's start is looked for, so that a file on one line is not quadratic. */
    private static final int LONGEST_LINE = 1000;

    private final Tokens tokens;
    private final byte[] text;
    private final boolean preprocessed;

    Gaps(Shader shader) {
        tokens = shader.tokens();
        text = tokens.text();
        preprocessed = !shader.language().allows(Feature.WGSL_STATEMENTS);
    }

    int start(int gap) {
        return gap == 0 ? 0 : Math.min(tokens.end(gap - 1), tokens.start(gap));
    }

    int end(int gap) {
        return tokens.start(gap);
    }

    /** Where the trailing part of a gap ends and its leading part starts. */
    int split(int gap) {
        int at = start(gap);
        int end = gap == 0 ? 0 : end(gap);
        while (at < end && piece(at, end) != Piece.LINE_BREAK && piece(at, end) != Piece.DIRECTIVE) {
            at = skip(at, end);
        }
        return at;
    }

    /** Where the comments right above a token start: at the line break after the last blank line or directive. */
    int attached(int gap) {
        int end = end(gap);
        int attached = split(gap);
        int lastBreak = -1;
        for (int at = attached; at < end; at = skip(at, end)) {
            Piece piece = piece(at, end);
            if (piece == Piece.LINE_BREAK) {
                attached = lastBreak >= 0 ? lastBreak : attached;
                lastBreak = at;
            } else if (piece != Piece.SPACE) {
                attached = piece.comment() ? attached : skip(at, end);
                lastBreak = -1;
            }
        }
        return attached;
    }

    /** The start of the first line in a range that is not blank. */
    int pastBlankLines(int from, int end) {
        int last = lastOfLineBreaks(from, end);
        return breaksLine(last, end) ? skip(last, end) : from;
    }

    /** The line break before that line; {@code from} if there is none. */
    int lastOfLineBreaks(int from, int end) {
        int last = from;
        for (int at = from; at < end && (piece(at, end) == Piece.SPACE || breaksLine(at, end)); at = skip(at, end)) {
            last = breaksLine(at, end) ? at : last;
        }
        return last;
    }

    Piece piece(int at, int end) {
        return switch (text[at]) {
            case ' ', '\t', '\f', 0x0b -> Piece.SPACE;
            case '\n', '\r' -> Piece.LINE_BREAK;
            case '#' -> preprocessed ? Piece.DIRECTIVE : Piece.OTHER;
            case '/' ->
                is(at + 1, end, '/') ? Piece.LINE_COMMENT : is(at + 1, end, '*') ? Piece.BLOCK_COMMENT : Piece.OTHER;
            default -> Piece.OTHER;
        };
    }

    /** The end of the piece that starts here. */
    int skip(int at, int end) {
        return switch (piece(at, end)) {
            case LINE_BREAK -> text[at] == '\r' && is(at + 1, end, '\n') ? at + 2 : at + 1;
            case LINE_COMMENT -> lineCommentEnd(at, end);
            case BLOCK_COMMENT -> blockCommentEnd(at, end);
            case DIRECTIVE -> directiveEnd(at, end);
            case SPACE -> at + 1;
            case OTHER -> text[at] == '\\' && breaksLine(at + 1, end) ? skip(at + 1, end) : at + 1;
        };
    }

    private boolean is(int at, int end, char wanted) {
        return at < end && text[at] == wanted;
    }

    private boolean breaksLine(int at, int end) {
        return is(at, end, '\n') || is(at, end, '\r');
    }

    private int lineCommentEnd(int from, int end) {
        int at = from;
        while (at < end && !breaksLine(at, end)) {
            at = preprocessed && text[at] == '\\' ? skip(at, end) : at + 1;
        }
        return at;
    }

    private int blockCommentEnd(int from, int end) {
        int depth = 1;
        int at = from + 2;
        while (at < end && depth > 0) {
            boolean closes = text[at] == '*' && is(at + 1, end, '/');
            boolean opens = !preprocessed && text[at] == '/' && is(at + 1, end, '*');
            depth += closes ? -1 : opens ? 1 : 0;
            at += closes || opens ? 2 : 1;
        }
        return at;
    }

    /** A conditional that the preprocessor kept is one piece, with the lines inside it. */
    private int directiveEnd(int from, int end) {
        int open = 0;
        int at = from;
        do {
            if (text[at] == '#') {
                String name = directiveName(at, end);
                open += name.startsWith("if") ? 1 : name.equals("endif") ? -1 : 0;
                at = lineEnd(at, end);
            } else {
                at = skip(at, end);
            }
        } while (open > 0 && at < end);
        return open > 0 ? lineEnd(from, end) : at;
    }

    private int lineEnd(int from, int end) {
        int at = from + 1;
        while (at < end && !breaksLine(at, end)) {
            at = text[at] == '"' ? stringEnd(at, end) : text[at] == '#' ? at + 1 : skip(at, end);
        }
        return at;
    }

    private int stringEnd(int from, int end) {
        int at = from + 1;
        while (at < end && text[at] != '"' && !breaksLine(at, end)) {
            at++;
        }
        return is(at, end, '"') ? at + 1 : from + 1;
    }

    private String directiveName(int hash, int end) {
        StringBuilder name = new StringBuilder();
        for (int at = hash + 1; at < end && text[at] != '#'; at = skip(at, end)) {
            if (text[at] >= 'a' && text[at] <= 'z') {
                name.append((char) text[at]);
            } else if (text[at] != '\\' && (name.length() > 0 || breaksLine(at, end))) {
                break;
            }
        }
        return name.toString();
    }

    /** Whether the directive here is a {@code #define} or an {@code #undef}. */
    boolean definesMacro(int at, int end) {
        String name = directiveName(at, end);
        return name.equals("define") || name.equals("undef");
    }

    /** The start of the {@code #version} line; -1 if there is none. */
    int versionStart() {
        int end = end(0);
        for (int at = 0; at < end; at = skip(at, end)) {
            if (piece(at, end) == Piece.DIRECTIVE && directiveName(at, end).equals("version")) {
                return at;
            }
        }
        return -1;
    }

    /** The start of the next comment in some code, such as a macro's use or definition; {@code end} if there is none. */
    int nextComment(int from, int end) {
        int at = from;
        while (at < end && !piece(at, end).comment()) {
            at = text[at] == '"' ? stringEnd(at, end) : at + 1;
        }
        return at;
    }

    boolean hasLineBreak(int gap) {
        return split(gap) < end(gap);
    }

    /** The spacing that starts the line of a token. */
    String indentOf(int token) {
        return indentAt(text, tokens.start(token));
    }

    static String indentAt(byte[] bytes, int position) {
        int start = position;
        while (start > 0 && bytes[start - 1] != '\n' && bytes[start - 1] != '\r') {
            if (position - --start > LONGEST_LINE) {
                return "";
            }
        }
        int end = start;
        while (end < position && (bytes[end] == ' ' || bytes[end] == '\t')) {
            end++;
        }
        return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
    }

    /** One level of the file's indentation: the commonest among its first blocks. */
    String indentUnit(String otherwise) {
        ObjectIntHashMap<String> votes = new ObjectIntHashMap<>();
        String best = otherwise;
        for (int token = 0, seen = 0; token + 1 < tokens.count() && seen < 16; token++) {
            if (tokens.is(token, '{') && hasLineBreak(token + 1)) {
                String outer = indentOf(token);
                String inner = indentOf(token + 1);
                if (inner.length() > outer.length() && inner.startsWith(outer)) {
                    String unit = inner.substring(outer.length());
                    best = votes.addToValue(unit, 1) > votes.get(best) ? unit : best;
                    seen++;
                }
            }
        }
        return best;
    }

    /** The file's first line break. */
    String lineBreak() {
        for (int at = 0; at < tokens.length(); at++) {
            if (breaksLine(at, tokens.length())) {
                return new String(text, at, skip(at, tokens.length()) - at, StandardCharsets.ISO_8859_1);
            }
        }
        return "\n";
    }
}
