package org.shaderules.source.facts;

import org.shaderules.source.Function;

/** A function may be erased once nothing calls it. */
public record Expendable(Function function) {}
