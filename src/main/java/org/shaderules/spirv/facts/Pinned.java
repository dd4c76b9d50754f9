package org.shaderules.spirv.facts;

import org.shaderules.facts.Veto;
import org.shaderules.spirv.OpFunction;

/** The function keeps its returns, by this veto, for as long as it holds a value that cannot cross a new edge. */
public record Pinned(OpFunction function, Veto veto) {}
