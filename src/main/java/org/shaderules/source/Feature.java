package org.shaderules.source;

/** Something that only some languages or versions have. */
public enum Feature {
    /** WGSL: {@code loop}, {@code continuing}, {@code let}, {@code _ =}, cases that do not fall through. */
    WGSL_STATEMENTS,
    /** Module-scope declarations may stand after their uses. */
    ANY_ORDER,
    SWITCH,
    /** Resources have a set or a group beside their binding: all but GLSL for OpenGL. */
    DESCRIPTOR_SETS,

    /** Loops may have any form, not only the counted {@code for} that ES 100 promises. */
    FREE_LOOPS,
    /** Precision qualifiers mean something: GLSL ES, and GLSL for Vulkan. */
    PRECISION
}
