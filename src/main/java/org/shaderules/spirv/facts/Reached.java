package org.shaderules.spirv.facts;

import org.shaderules.ir.Routine;

/** Calls lead to the function from one that must stay. {@code inline} works this out only in a module with recursion. */
public record Reached(Routine routine) {}
