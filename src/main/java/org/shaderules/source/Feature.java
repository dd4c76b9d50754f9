package org.shaderules.source;

/** Something that only some languages or versions have. */
public enum Feature {
    /** WGSL: {@code loop}, {@code continuing}, {@code let}, {@code _ =}, cases that do not fall through. */
    WGSL_STATEMENTS,
    /** Module-scope declarations may stand after their uses. */
    ANY_ORDER,
    SWITCH,
    /** Whole arrays can be assigned and initialised, which GLSL 110 and ES 100 forbid. */
    ARRAY_COPIES,
    /** Loops may have any form, not only the counted {@code for} that ES 100 promises. */
    FREE_LOOPS,
    /** Precision qualifiers mean something: GLSL ES, and GLSL for Vulkan. */
    PRECISION
}
