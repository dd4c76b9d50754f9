package org.shaderules.source;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;

/** A list of statements. Every body is one: a body with no braces, and that of a GLSL case, is a block that is not braced. */
public final class Block extends Statement {
    private final boolean braced;

    /** Attributes and then statements are added as children. */
    public Block(boolean braced) {
        this.braced = braced;
    }

    public boolean braced() {
        return braced;
    }

    public List<Statement> statements() {
        return children(Statement.class);
    }

    public @Nullable Statement first() {
        return child(Statement.class);
    }

    /** Its last statement that is not a lone semicolon. */
    public @Nullable Statement last() {
        SourceNode last = lastChild;
        while (last instanceof Empty) {
            last = last.previousSibling;
        }
        return last instanceof Statement statement ? statement : null;
    }

    @Override
    public boolean completes() {
        return statements().stream().allMatch(Statement::completes);
    }

    @Override
    @Internal
    public boolean holdsLines() {
        return true;
    }

    @Override
    protected SourceNode blank() {
        return new Block(braced);
    }
}
