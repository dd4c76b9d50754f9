package org.shaderules.source.text;

import java.util.List;
import org.shaderules.source.Attribute;
import org.shaderules.source.Expression;
import org.shaderules.source.SourceNode;

/** How one language writes declarations. Expressions and statements are laid out alike in both, by the printer. */
public interface Syntax {
    /**
     * Writes afresh a {@code Declare}, {@code Variable}, {@code TypeName}, {@code ArraySize}, {@code Attribute},
     * {@code Struct}, {@code Alias}, {@code Function}, {@code Prototype} or {@code Verbatim}, or a node that only this
     * language has. Children go through {@link Pen#node}. The semicolon or comma that ends a line is left out.
     */
    void write(SourceNode node, Pen pen);

    /** Writes the attributes of a statement, each group followed by a space. */
    void attributes(List<Attribute> attributes, Pen pen);

    /** Whether an operand needs parentheses that C's precedence would not ask for. */
    default boolean needsParentheses(Expression operand, Expression parent) {
        return false;
    }
}
