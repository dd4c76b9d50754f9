package org.shaderules.facts;

import org.shaderules.ir.Routine;

/** A request to leave a function with one return, at its end. */
public record WantsSingleExit(Routine routine) {}
