package org.shaderules.source;

import org.shaderules.ir.Internal;

/** Something with a name. Uses point at the declaration, so a name can never be captured before it is printed. */
public abstract class Declaration extends SourceNode implements Named {
    String name;
    private String printedName;
    int nameToken = NONE;
    int uses;

    /** The name is empty where the language lets it be left out. */
    protected Declaration(String name) {
        this.name = name;
        printedName = name;
    }

    public final String name() {
        return name;
    }

    /** The name that the last printing chose: its own, unless that would capture or be captured. */
    @Internal
    public final String printedName() {
        return printedName;
    }

    @Internal
    public final void printAs(String chosen) {
        printedName = chosen;
    }

    /** Gives a parsed declaration the token of its name. */
    @Internal
    public final void nameAt(int token) {
        nameToken = token;
    }

    /** Notes that it takes over from a parsed declaration, to which it still gives way while both are there. */
    @Internal
    public final void succeed(Declaration old) {
        nameToken = name.equals(old.name) ? old.nameToken : NONE;
        flags |= INTRODUCED;
    }

    @Override
    @Internal
    public final int nameToken() {
        return nameToken;
    }

    @Override
    @Internal
    public final Declaration named() {
        return this;
    }

    /** Whether an edit gave it its name or brought it here, so that it is the one to give way when names clash. */
    @Internal
    public final boolean introduced() {
        return nameToken == NONE || (flags & (INTRODUCED | PASTED)) != 0;
    }

    /** Whether the language declares it, or nothing does. */
    @Internal
    public final boolean foreign() {
        return shader == null;
    }

    /** How many references, calls, members or type names stand for it. */
    public final int uses() {
        return uses;
    }

    @Override
    public String toString() {
        return name;
    }
}
