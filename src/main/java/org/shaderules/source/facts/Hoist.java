package org.shaderules.source.facts;

import org.shaderules.source.Expression;
import org.shaderules.source.Variable;

/** A request to bind an expression to a new variable before its statement, and to use that variable in its place. */
public record Hoist(Expression expression, String name, Variable.Kind kind) {
    public Hoist(Expression expression, String name) {
        this(expression, name, Variable.Kind.LET);
    }
}
