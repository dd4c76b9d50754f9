package org.shaderules.facts;

import org.shaderules.ir.Routine;

/** {@code routine} has the signature that {@code target} had before it was lowered, and does nothing but call it. */
public record Shim(Routine routine, Routine target) {}
