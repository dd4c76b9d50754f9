package org.shaderules.api;

/**
 * Why a rule never fired.
 *
 * @param place in its rule file: the first pattern that matched nothing
 */
public record Idle(String rule, String reason, Place place) {}
