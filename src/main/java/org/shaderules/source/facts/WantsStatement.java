package org.shaderules.source.facts;

import org.shaderules.source.Expression;

/** A request to lift a call, an assignment or an increment into a statement of its own. */
public record WantsStatement(Expression expression) {}
