package org.shaderules.facts;

import org.shaderules.ir.Routine;

/** The decision to merge a function's returns: it is wanted, needed, and nothing vetoes it. */
public record Mergeable(Routine routine) {}
