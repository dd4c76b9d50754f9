package org.shaderules.facts;

import org.shaderules.ir.Routine;

/** A request that a function return its {@link Output}s, and no longer write them through parameters. */
public record WantsReturnedOutputs(Routine routine) {}
