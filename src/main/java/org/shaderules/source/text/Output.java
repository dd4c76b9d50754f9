package org.shaderules.source.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.primitive.IntList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.source.Tokens;

/** The bytes printed so far, and where in the original text they came from. */
final class Output {
    private final byte[] original;
    private final String lineBreak;
    private final Limits limits;
    private final @Nullable IntArrayList copies;
    private final IntArrayList verbatim = new IntArrayList();
    private byte[] bytes;
    private int length;
    private boolean trimmed;
    private int cutFrom;
    private int cutTo;
    private String versionText = "";
    private int insertAt = -1;
    private String inserted = "";

    Output(Tokens tokens, String lineBreak, boolean traced, Limits limits) {
        this.limits = limits;
        original = tokens.text();
        this.lineBreak = lineBreak;
        copies = traced ? new IntArrayList() : null;
        bytes = new byte[Math.min(tokens.length() + tokens.length() / 4 + 256, limits.of(Limit.OUTPUT_BYTES))];
    }

    int length() {
        return length;
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            grow((long) length + more);
        }
    }

    /** Growth counts nodes, and a node may bring along a long name or comment each time that it is copied. */
    private void grow(long needed) {
        limits.require(Limit.OUTPUT_BYTES, needed);
        bytes = Arrays.copyOf(
                bytes, (int) Math.min(Math.max(2L * bytes.length, needed), limits.of(Limit.OUTPUT_BYTES)));
    }

    /** Has the {@code #version} line say something else, if {@code version} is not null, and has some lines follow it. */
    void amendVersion(Gaps gaps, @Nullable String version, List<String> lines) {
        int start = version == null && lines.isEmpty() ? -1 : gaps.versionStart();
        String versionLine = version == null ? "" : "#version " + version;
        if (start < 0) {
            write(version == null ? "" : versionLine + lineBreak);
            lines.forEach(line -> write(line + lineBreak));
            return;
        }
        int end = gaps.skip(start, gaps.end(0));
        int comment = gaps.nextComment(start, end);
        cutFrom = version == null ? start : start + 1;
        cutTo = version == null ? start : comment;
        versionText = version == null ? "" : versionLine.substring(1) + (comment < end ? " " : "");
        insertAt = end;
        inserted = lines.stream().map(line -> lineBreak + line).collect(Collectors.joining());
    }

    void copy(int from, int to) {
        if (cutFrom < cutTo && from < cutTo && to > cutFrom) {
            copy(from, cutFrom);
            write(versionText);
            versionText = "";
            copy(cutTo, to);
            if (Math.min(to, cutTo) == insertAt) {
                write(inserted);
            }
        } else if (from < insertAt && insertAt <= to) {
            int at = insertAt;
            insertAt = -1;
            copy(from, at);
            write(inserted);
            copy(at, to);
        } else if (from < to) {
            trace(from, to - from);
            noteVerbatim(from, to - from);
            reserve(to - from);
            System.arraycopy(original, from, bytes, length, to - from);
            length += to - from;
        }
    }

    private void noteVerbatim(int from, int count) {
        int last = verbatim.size() - 3;
        int run = last < 0 ? 0 : verbatim.get(last + 2);
        if (last >= 0 && !trimmed && verbatim.get(last) + run == length && verbatim.get(last + 1) + run == from) {
            verbatim.set(last + 2, run + count);
        } else {
            verbatim.addAll(length, from, count);
        }
        trimmed = false;
    }

    /** See {@link Printer.Spliced}. */
    IntList verbatim() {
        return verbatim;
    }

    /** Notes that what comes next stands for the original text at an offset. */
    void trace(int offset, int count) {
        if (copies != null) {
            copies.addAll(length, offset, count);
        }
    }

    void write(String text) {
        reserve(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next >= 0x80) {
                byte[] rest = text.substring(i).getBytes(StandardCharsets.UTF_8);
                reserve(rest.length);
                System.arraycopy(rest, 0, bytes, length, rest.length);
                length += rest.length;
                return;
            }
            bytes[length++] = (byte) next;
        }
    }

    /** Writes a space if a token that starts with this character would run into the last one. */
    void separate(int next) {
        int last = last();
        boolean doubled = last == next && (next == '+' || next == '-' || next == '&' || next == '|');
        if (doubled || (wordy(last) && wordy(next)) || (last == '/' && (next == '*' || next == '/'))) {
            write(" ");
        }
    }

    static boolean wordy(int character) {
        return character < 0 || character >= 0x80 || character == '_' || Character.isLetterOrDigit(character);
    }

    /** The last byte; a line break if there is none. */
    int last() {
        return length == 0 || (length == 3 && startsWithMark(bytes)) ? '\n' : bytes[length - 1];
    }

    static boolean startsWithMark(byte[] text) {
        return text.length >= 3 && text[0] == (byte) 0xef && text[1] == (byte) 0xbb && text[2] == (byte) 0xbf;
    }

    boolean empty() {
        return length == 0 || (length == 3 && startsWithMark(bytes));
    }

    void trimSpaces() {
        // In GLSL, a backslash that came to end its line would take in the next.
        while ((last() == ' ' || last() == '\t') && (length < 2 || bytes[length - 2] != '\\')) {
            length--;
            trimmed = true;
        }
    }

    /** Ends the line, unless it is still empty, and indents the next. */
    void startLine(String indent) {
        trimSpaces();
        if ((last() != '\n' && last() != '\r') || endsInCopiedContinuation()) {
            write(lineBreak);
        }
        write(indent);
    }

    /** Whether a comment or directive that was just copied goes on into the present, empty line. */
    private boolean endsInCopiedContinuation() {
        int backslash = length - lineBreak.length() - 1;
        int run = verbatim.size() - 3;
        return backslash >= 0
                && bytes[backslash] == '\\'
                && run >= 0
                && verbatim.get(run) + verbatim.get(run + 2) >= length;
    }

    void blankLine() {
        if (!empty()) {
            startLine("");
            write(lineBreak);
        }
    }

    /** Whether the present line has nothing but its indentation. */
    boolean atLineStart() {
        int start = length;
        while (start > 0 && bytes[start - 1] == ' ') {
            start--;
        }
        return start == 0 || bytes[start - 1] == '\n' || bytes[start - 1] == '\r';
    }

    String indent() {
        return Gaps.indentAt(bytes, length);
    }

    byte[] bytes() {
        return Arrays.copyOf(bytes, length);
    }

    /** For each line, the offset in the original of the first thing on it that came from there, or -1. */
    int[] lineOffsets() {
        IntArrayList spans = Objects.requireNonNull(copies);
        IntArrayList offsets = IntArrayList.newListWith(-1);
        int span = 0;
        for (int at = 0; at < length; at++) {
            if (bytes[at] == '\n' || (bytes[at] == '\r' && (at + 1 == length || bytes[at + 1] != '\n'))) {
                offsets.add(-1);
            } else if (offsets.getLast() < 0 && (bytes[at] & 0xff) > ' ') {
                while (span < spans.size() && spans.get(span) + spans.get(span + 2) <= at) {
                    span += 3;
                }
                if (span < spans.size() && spans.get(span) <= at) {
                    offsets.set(offsets.size() - 1, spans.get(span + 1) + at - spans.get(span));
                }
            }
        }
        return offsets.toArray();
    }
}
