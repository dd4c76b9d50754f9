package org.shaderules.wgsl.types;

/** Something that is true of a builtin function. The head of {@code builtins.txt} says what each means. */
public enum Trait {
    CONST,
    READS,
    WRITES,
    DERIVATIVE,
    SUBGROUP,
    BARRIER,
    VARYING,
    GATHERING
}
