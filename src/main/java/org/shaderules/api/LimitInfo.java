package org.shaderules.api;

/**
 * A bound on what one shader may cost.
 *
 * @param unit what it counts
 */
public record LimitInfo(String name, int defaultValue, String unit) {}
