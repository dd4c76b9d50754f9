package org.shaderules.api;

/**
 * A veto that stood when a set finished: why something was left alone.
 *
 * @param transform the set that had to leave it alone
 */
public record Refusal(String transform, String reason, Place place) {}
