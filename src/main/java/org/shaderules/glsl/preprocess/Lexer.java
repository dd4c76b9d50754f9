package org.shaderules.glsl.preprocess;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.shaderules.glsl.preprocess.Characters.afterContinuations;
import static org.shaderules.glsl.preprocess.Characters.afterLineEnd;
import static org.shaderules.glsl.preprocess.Characters.endOfBlockComment;
import static org.shaderules.glsl.preprocess.Characters.endOfLineComment;
import static org.shaderules.glsl.preprocess.Characters.endOfNumber;
import static org.shaderules.glsl.preprocess.Characters.endOfStrayCharacter;
import static org.shaderules.glsl.preprocess.Characters.endOfString;
import static org.shaderules.glsl.preprocess.Characters.isDigit;
import static org.shaderules.glsl.preprocess.Characters.isLineEnd;
import static org.shaderules.glsl.preprocess.Characters.isNamePart;
import static org.shaderules.glsl.preprocess.Characters.peek;
import static org.shaderules.glsl.preprocess.Characters.slash;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.shaderules.ir.Fault;

/** Cuts one file into words. A character that GLSL lacks is a word too: it is an error only if it reaches the parser. */
final class Lexer {
    /** A word that is cut by a line continuation is joined within this many characters, GLSL's longest token. */
    private static final int LONGEST_WORD = 1025;

    private static final boolean[] ENDS_PLAIN_TEXT = new boolean[256];
    private static final byte[] ONE_CHARACTER_KIND = new byte[256];
    private static final byte[] DOUBLED = new byte[Kind.IF];
    private static final byte[] WITH_EQUALS = new byte[Kind.IF];

    static {
        for (int c = 0; c < 128; c++) {
            ENDS_PLAIN_TEXT[c] = "\n\r/\\\"".indexOf(c) >= 0;
        }
        Words fixed = new Words();
        for (int kind = Kind.OPEN; kind < Kind.IF; kind++) {
            String spelling = fixed.spelling(kind);
            if (spelling.length() == 1) {
                ONE_CHARACTER_KIND[spelling.charAt(0)] = (byte) kind;
            } else {
                int shorter = fixed.intern(spelling.substring(0, spelling.length() - 1));
                (spelling.endsWith("=") ? WITH_EQUALS : DOUBLED)[shorter] = (byte) kind;
            }
        }
    }

    private final SourceFile file;
    private final byte[] text;
    private final Words words;
    private int at;
    private int start;
    private int lineStart;
    private boolean lineIsBlank = true;
    private boolean commentsContinue;
    private Numbering numbering;

    Lexer(SourceFile file, Words words) {
        this(new Numbering(file, file.name(), 0, 0), words);
    }

    private Lexer(Numbering numbering, Words words) {
        this.numbering = numbering;
        this.file = numbering.file();
        this.text = file.bytes();
        this.words = words;
        at = file.start();
        lineStart = at;
    }

    static Lexer of(String spellings, Words words) {
        return new Lexer(new SourceFile("", spellings.getBytes(ISO_8859_1)), words);
    }

    SourceFile file() {
        return file;
    }

    Numbering numbering() {
        return numbering;
    }

    void renumber(Numbering next) {
        numbering = next;
    }

    /** Where the last word starts. */
    int start() {
        return start;
    }

    int at() {
        return at;
    }

    int lineStart() {
        return lineStart;
    }

    /** Goes on from an offset in mid-line. */
    void jumpTo(int offset) {
        at = offset;
        lineIsBlank = false;
    }

    /** Another lexer that goes on from here. */
    Lexer fork() {
        Lexer fork = new Lexer(numbering, words);
        fork.joinAt(this);
        return fork;
    }

    /** Goes on from where a fork stands. */
    void joinAt(Lexer other) {
        numbering = other.numbering;
        at = other.at;
        start = other.start;
        lineStart = other.lineStart;
        lineIsBlank = other.lineIsBlank;
        commentsContinue = other.commentsContinue;
    }

    /** Sets whether a backslash carries a line comment on to the next line. */
    void continueComments(boolean continued) {
        commentsContinue = continued;
    }

    Fault fault(String message) {
        return new Fault(numbering.origin(start), message);
    }

    /** The next word on any line; {@link Kind#DIRECTIVE} for a {@code #} that opens one. */
    int next() {
        skipBlanks(true);
        start = at;
        if (at == text.length) {
            return Kind.END;
        }
        boolean first = lineIsBlank;
        lineIsBlank = false;
        if (first && text[at] == '#') {
            at++;
            return Kind.DIRECTIVE;
        }
        return word();
    }

    /** The next word on this line; at its end {@link Kind#NEWLINE}, as often as it is asked. */
    int nextOnLine() {
        skipBlanks(false);
        start = at;
        return at == text.length || isLineEnd(text[at]) ? Kind.NEWLINE : word();
    }

    /** Whether the next word, on any line, is an opening parenthesis. */
    boolean opensNext() {
        skipBlanks(true);
        return touches('(');
    }

    /** Takes this character if it is the next on the line. */
    boolean opensWith(char character) {
        skipBlanks(false);
        boolean found = peek(text, at) == character;
        at += found ? 1 : 0;
        return found;
    }

    /** The words that are left on this line. */
    IntArrayList wordsOnLine() {
        IntArrayList line = new IntArrayList();
        for (int word = nextOnLine(); word != Kind.NEWLINE; word = nextOnLine()) {
            line.add(word);
        }
        return line;
    }

    /** Where the last word on the line ends, going on from an offset. This lexer stays where it is. */
    int endOfWords(int from) {
        Lexer ahead = fork();
        ahead.jumpTo(from);
        int end = from;
        while (ahead.nextOnLine() != Kind.NEWLINE) {
            end = ahead.at;
        }
        return end;
    }

    /** Where the comment that ends a line starts, given an offset in its words and its end; that end if it has none. */
    int closingComment(int from, int lineEnd) {
        int comment = slash(text, from, lineEnd);
        return comment == lineEnd ? comment : slash(text, endOfWords(from), lineEnd);
    }

    /** Where the spacing before an offset starts. */
    int beforeSpaces(int offset) {
        int i = offset;
        while (i > 0 && (text[i - 1] == ' ' || text[i - 1] == '\t')) {
            i--;
        }
        return i;
    }

    /** Whether this character comes next, with no space before it. */
    boolean touches(char character) {
        return peek(text, afterContinuations(text, at)) == character;
    }

    /** Goes to the start of the next line. */
    void skipLine() {
        while (true) {
            int i = at;
            while (i < text.length && !ENDS_PLAIN_TEXT[text[i] & 0xFF]) {
                i++;
            }
            at = i;
            if (i == text.length || isLineEnd(text[i])) {
                break;
            }
            if (text[i] == '"') {
                at = endOfString(text, i);
            } else if (!skipCommentOrContinuation()) {
                at++;
            }
        }
        at = afterLineEnd(text, at);
        lineStart = at;
        lineIsBlank = true;
    }

    /** Skips whole lines up to the next directive and its {@code #}; false at the end of the file. */
    boolean skipToDirective() {
        while (true) {
            skipBlanks(true);
            if (at == text.length || text[at] == '#') {
                return next() == Kind.DIRECTIVE;
            }
            skipLine();
        }
    }

    /** What is left of this line, for a message. */
    String restOfLine() {
        int from = at;
        skipLine();
        return new String(text, from, at - from, UTF_8).strip();
    }

    /** Reads a file name as it is written, up to and including the character that closes it. */
    String upTo(char closing) {
        int from = at;
        while (peek(text, at) != closing) {
            if (at == text.length || isLineEnd(text[at])) {
                throw fault("expected '" + closing + "' after the file name");
            }
            at++;
        }
        return new String(text, from, at++ - from, UTF_8);
    }

    /** Whether only spaces, and no comment, are left on this line. */
    boolean restIsEmpty() {
        int i = at;
        while (peek(text, i) == ' ' || peek(text, i) == '\t') {
            i++;
        }
        return i == text.length || isLineEnd(text[i]);
    }

    private void skipBlanks(boolean acrossLines) {
        int i = at;
        while (i < text.length && text[i] == ' ') {
            i++;
        }
        at = i;
        if (i < text.length && (text[i] < ' ' || text[i] == '/' || text[i] == '\\')) {
            skipAnyBlanks(acrossLines);
        }
    }

    private void skipAnyBlanks(boolean acrossLines) {
        while (at < text.length) {
            byte c = text[at];
            if (c == ' ' || c == '\t' || c == '\f' || c == 0x0B) {
                at++;
            } else if (isLineEnd(c) && acrossLines) {
                lineStart = ++at;
                lineIsBlank = true;
            } else if ((c != '/' && c != '\\') || !skipCommentOrContinuation()) {
                return;
            }
        }
    }

    private boolean skipCommentOrContinuation() {
        int from = at;
        if (text[from] == '\\') {
            at = afterContinuations(text, from);
        } else if (peek(text, from + 1) == '/') {
            at = endOfLineComment(text, from + 2, commentsContinue);
        } else if (peek(text, from + 1) == '*') {
            int end = endOfBlockComment(text, from);
            if (end < 0) {
                throw new Fault(numbering.origin(from), "this comment is never closed");
            }
            at = end;
        }
        return at != from;
    }

    private int word() {
        int word = unbrokenWord();
        return peek(text, at) == '\\' && afterContinuations(text, at) != at ? joinedWord() : word;
    }

    private int unbrokenWord() {
        byte c = text[at];
        int kind = ONE_CHARACTER_KIND[c & 0xFF];
        if (kind != Kind.END && (c != '.' || !isDigit(peek(text, at + 1)))) {
            at++;
            return kind < Kind.PLUS ? kind : operator(kind, c);
        }
        if (c >= 'A' && isNamePart(c)) {
            return name();
        }
        return spelled(
                isDigit(c) || c == '.'
                        ? endOfNumber(text, at)
                        : c == '"' ? endOfString(text, at) : endOfStrayCharacter(text, at));
    }

    private int name() {
        byte[] bytes = text;
        int hash = Words.SEED;
        int i = at;
        while (i < bytes.length && isNamePart(bytes[i])) {
            hash = Words.mix(hash, bytes[i++]);
        }
        at = i;
        return words.intern(bytes, start, i, hash);
    }

    /** Goes on from the first character of an operator. */
    private int operator(int first, byte character) {
        int kind = first;
        if (peek(text, at) == character && DOUBLED[kind] != Kind.END) {
            kind = DOUBLED[kind];
            at++;
        }
        if (peek(text, at) == '=' && WITH_EQUALS[kind] != Kind.END) {
            kind = WITH_EQUALS[kind];
            at++;
        }
        return kind;
    }

    private int spelled(int end) {
        at = end;
        return words.intern(text, start, end);
    }

    /** Reads the word again with the line continuations taken out. */
    private int joinedWord() {
        StringBuilder joined = new StringBuilder();
        int longest = at - start + LONGEST_WORD;
        for (int i = start; i < text.length && joined.length() < longest; i = afterContinuations(text, i + 1)) {
            if (isLineEnd(text[i]) || (text[i] == ' ' && text[start] != '"')) {
                break;
            }
            joined.append((char) (text[i] & 0xFF));
        }
        Lexer again = of(joined.toString(), words);
        int word = again.unbrokenWord();
        at = start;
        for (int i = 0; i < again.at; i++) {
            at = afterContinuations(text, at) + 1;
        }
        return word;
    }
}
