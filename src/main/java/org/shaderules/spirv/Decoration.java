package org.shaderules.spirv;

import org.jspecify.annotations.Nullable;

/** An OpDecorate or OpMemberDecorate. */
public abstract class Decoration extends Instruction {
    Decoration() {}

    /** Where the decoration's number stands. Its parameters follow. */
    abstract int decorationPosition();

    /** Its name in the specification, such as {@code Binding}. */
    public final String decoration() {
        return enumerantAt("Decoration", decorationPosition());
    }

    /** The first word of its parameters, such as a binding's number; -1 if it has none. */
    public final int value() {
        return wordCount() > decorationPosition() + 1 ? word(decorationPosition() + 1) : -1;
    }

    /** The built-in that it makes its target, such as {@code Position}; null for any other decoration. */
    public final @Nullable String builtIn() {
        return decoration().equals("BuiltIn") && value() >= 0 ? enumerantAt("BuiltIn", decorationPosition() + 1) : null;
    }
}
