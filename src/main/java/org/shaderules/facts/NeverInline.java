package org.shaderules.facts;

import org.shaderules.ir.Routine;

/** Vetoes the inlining of every call to a function. */
public record NeverInline(Routine routine, String reason) {}
