package org.shaderules.facts;

import org.shaderules.ir.Routine;

/**
 * The decision to make a function return its outputs: it is wanted, and nothing vetoes it.
 *
 * @param alwaysStruct whether even a lone output is returned in a struct
 */
public record Lowerable(Routine routine, boolean alwaysStruct) {}
