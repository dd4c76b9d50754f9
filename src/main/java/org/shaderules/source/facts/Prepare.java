package org.shaderules.source.facts;

import org.shaderules.source.Expression;

/** A request to arrange that an expression could be evaluated right before its statement, without moving it there. */
public record Prepare(Expression expression) {}
