package org.shaderules.facts;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.CallSite;
import org.shaderules.ir.Routine;

/** The decision to inline a call: it is wanted, and nothing vetoes it. */
public record Inlinable(CallSite call, @Nullable Routine caller, Routine callee) {}
