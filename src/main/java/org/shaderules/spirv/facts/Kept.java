package org.shaderules.spirv.facts;

import org.shaderules.ir.Routine;

/** The function stays in the module even if nothing calls it. */
public record Kept(Routine routine) {}
