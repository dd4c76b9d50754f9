package org.shaderules.source;

/**
 * What a function does through a pointer parameter, itself or in its callees.
 *
 * @param mode {@code OUT} if it writes the whole value on every path before any read, {@code INOUT} if it writes otherwise
 * @param escapes whether it gives the pointer to something that cannot be followed
 */
public record PointerUse(Mode mode, boolean escapes) {}
