package org.shaderules.spirv.text;

import java.io.ByteArrayOutputStream;
import java.util.Collection;
import org.shaderules.ir.Fault;
import org.shaderules.ir.NearNames;

/** A cursor over the tokens of a listing. Line ends mean nothing, except to end a comment. */
final class Tokens {
    private static final int LONGEST_QUOTED_TOKEN = 80;
    private static final char ESCAPE = 0x1B;

    private final Listing listing;
    private final byte[] bytes;
    private final boolean savedWithCrLf;
    private int start;
    private int end;
    private int previousEnd;
    private boolean commented;
    /** Where the token after this one starts. */
    private int next;

    Tokens(Listing listing) {
        this.listing = listing;
        bytes = listing.bytes;
        savedWithCrLf = listing.isCrLf(listing.lineEnd(listing.start));
        next = skipBlanks(listing.start);
        advance();
    }

    void advance() {
        previousEnd = end;
        start = next;
        if (atEnd()) {
            end = start;
            return;
        }
        end = bytes[start] == '"' ? stringEnd() : wordEnd();
        next = skipBlanks(end);
    }

    boolean atEnd() {
        return start == bytes.length;
    }

    boolean startsWith(char c) {
        return !atEnd() && bytes[start] == c;
    }

    boolean atOpcode() {
        return end - start > 2
                && bytes[start] == 'O'
                && bytes[start + 1] == 'p'
                && bytes[start + 2] >= 'A'
                && bytes[start + 2] <= 'Z';
    }

    boolean atAssignment() {
        return next < bytes.length && bytes[next] == '=';
    }

    /** Whether the instruction being read goes on. */
    boolean atOperand() {
        return !atEnd() && !atOpcode() && !atAssignment();
    }

    boolean onPreviousLine() {
        return previousEnd > 0 && listing.lineEnd(previousEnd) > start;
    }

    int position() {
        return start;
    }

    String text() {
        return listing.text(start, end);
    }

    /** The token without its {@code %} or {@code !}. */
    String textAfterSigil() {
        return listing.text(start + 1, end);
    }

    /** What the string token stands for. A backslash makes the next byte literal, and nothing else. */
    byte[] unquoted() {
        ByteArrayOutputStream content = new ByteArrayOutputStream(end - start);
        for (int i = start + 1; i < end - 1; i++) {
            if (bytes[i] == '\\' || (savedWithCrLf && listing.isCrLf(i))) {
                i++;
            }
            if (bytes[i] == 0) {
                throw new Fault(listing.origin(i), "a string cannot hold a zero byte");
            }
            content.write(bytes[i]);
        }
        return content.toByteArray();
    }

    /** For messages. */
    String quoted() {
        if (atEnd()) {
            return "the end of the file";
        }
        return startsWith(ESCAPE) ? "a terminal colour code" : "'" + shortened(text()) + "'";
    }

    static String shortened(String token) {
        String shown = token.length() > LONGEST_QUOTED_TOKEN ? token.substring(0, LONGEST_QUOTED_TOKEN) + "..." : token;
        return shown.replaceAll("\\p{Cc}", "?");
    }

    /** Comparing names is quadratic, and a very long one is no typing mistake. */
    static String hint(String name, Collection<String> known) {
        return name.length() > LONGEST_QUOTED_TOKEN ? "" : NearNames.hint(name, known);
    }

    Fault fault(String message) {
        return new Fault(listing.origin(start), message);
    }

    Fault expected(String what) {
        return fault("expected " + what + ", found " + quoted());
    }

    /** For something that should have followed the token before this one. */
    Fault missing(String message) {
        return new Fault(listing.origin(previousEnd), message);
    }

    private int stringEnd() {
        int at = start + 1;
        while (at < bytes.length && bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        if (at >= bytes.length) {
            throw fault("this string has no closing quote");
        }
        return at + 1;
    }

    /** Punctuation is a word of its own. */
    private int wordEnd() {
        int at = start;
        while (at < bytes.length && !endsWord(bytes[at])) {
            at++;
        }
        return Math.max(at, start + 1);
    }

    private int skipBlanks(int from) {
        int at = from;
        while (at < bytes.length && (isBlank(bytes[at]) || bytes[at] == ';')) {
            at = bytes[at] == ';' ? skipComment(at) : at + 1;
        }
        return at;
    }

    private int skipComment(int at) {
        int lineEnd = listing.lineEnd(at);
        commented = commented || !Header.states(listing.text(at, lineEnd));
        return lineEnd;
    }

    /** Whether a comment has been passed that is not a line of the header. */
    boolean commented() {
        return commented;
    }

    private static boolean isBlank(byte b) {
        return b == ' ' || (b >= '\t' && b <= '\r');
    }

    private static boolean endsWord(byte b) {
        return b <= '=' && (isBlank(b) || b == ';' || b == '=' || b == '(' || b == ',' || b == ')');
    }
}
