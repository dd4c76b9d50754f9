package org.shaderules.source.text;

/** How much of the original text printing keeps. Comments and directives other than macro definitions always stay. */
public enum Style {
    /** Every byte that no edit reached. */
    KEEP,
    /** The same, but with every macro expanded and no {@code #define} or {@code #undef}. */
    EXPAND_MACROS,
    /** Everything afresh in one style, with macros expanded. */
    REFORMAT
}
