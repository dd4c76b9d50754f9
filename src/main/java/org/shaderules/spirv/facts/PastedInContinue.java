package org.shaderules.spirv.facts;

import org.shaderules.ir.Routine;

/** The function's code is going to stand in a continue construct, where every path must reach the back edge. */
public record PastedInContinue(Routine routine) {}
