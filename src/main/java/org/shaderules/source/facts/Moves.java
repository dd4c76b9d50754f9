package org.shaderules.source.facts;

import org.shaderules.source.Function;

/** A function has one call, which is to be inlined, so its body will move there and it will be gone. */
public record Moves(Function function) {}
