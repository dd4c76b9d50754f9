package org.shaderules.api;

/**
 * An option of a rule set.
 *
 * @param name in full, such as {@code merge-return.entry-points}
 * @param type {@code boolean}, {@code int}, {@code float} or {@code string}
 */
public record OptionInfo(String name, String type, String defaultValue, String description) {}
