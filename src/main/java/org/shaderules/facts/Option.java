package org.shaderules.facts;

/**
 * An option of a loaded set, with the value that this run gives it.
 *
 * @param name in full: {@code set.option}
 * @param text the value as written
 * @param enabled the value of a {@code boolean} option
 * @param number the value of an {@code int} option
 * @param decimal the value of a {@code float} or {@code int} option
 */
public record Option(String name, String text, boolean enabled, int number, double decimal) {}
