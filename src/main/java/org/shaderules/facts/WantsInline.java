package org.shaderules.facts;

import org.shaderules.ir.CallSite;

/** A request to replace a call by the body it calls. */
public record WantsInline(CallSite call) {}
