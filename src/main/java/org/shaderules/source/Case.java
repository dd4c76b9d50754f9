package org.shaderules.source;

import java.util.List;
import java.util.Objects;

/** Labels and a body. A GLSL case has one label, may be empty, and falls through. The label {@code default} is a {@link Word}. */
public final class Case extends SourceNode {
    public List<Expression> labels() {
        return children(Expression.class);
    }

    public boolean isDefault() {
        return child(Word.class) != null;
    }

    public Block body() {
        return (Block) Objects.requireNonNull(lastChild);
    }

    @Override
    protected SourceNode blank() {
        return new Case();
    }
}
