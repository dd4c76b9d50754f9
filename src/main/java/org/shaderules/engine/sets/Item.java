package org.shaderules.engine.sets;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Origin;

/**
 * One top-level piece of DRL.
 *
 * @param dialect null when it is compiled for every dialect of its set
 * @param start with {@code end}, its offsets in the file
 */
public record Item(
        Kind kind, String name, Stratum stratum, @Nullable Dialect dialect, RuleText file, int start, int end) {
    /** In the order that DRL wants them. */
    public enum Kind {
        IMPORT,
        DECLARE,
        FUNCTION,
        QUERY,
        RULE
    }

    public String text() {
        return file.text().substring(start, end);
    }

    /** The text at the same offsets, with comments and the insides of strings blanked. */
    public String code() {
        return file.code().substring(start, end);
    }

    /** The text as Drools is given it, line for line. */
    public String drl() {
        return TextBlocks.spelledOut(text(), code());
    }

    /** The place of an offset in {@link #text}. */
    public Origin originAt(int offset) {
        return file.originAt(start + offset);
    }

    /** Such as {@code rule "inline.splice" (rules/inline/spirv/rewrite.drl:12)}. */
    public String described() {
        Origin origin = originAt(0);
        return "rule \"" + name + "\" (" + origin.file() + ":" + origin.line() + ")";
    }

    /** The offset in {@link #text} of a rule's {@code then}; the end, for other items. */
    public int actionOffset() {
        int then = kind == Kind.RULE ? Words.find(code(), "then", 0) : -1;
        return then < 0 ? end - start : then;
    }
}
