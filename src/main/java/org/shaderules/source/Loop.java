package org.shaderules.source;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Any loop. Its children are its attributes and the parts that it has, in the order in which they are written. */
public final class Loop extends Statement {
    /** How a loop is written. */
    public enum Form {
        FOR,
        WHILE,
        DO,
        /** WGSL's {@code loop}, whose body may end in a {@link Continuing}. */
        LOOP
    }

    private final Form form;

    public Loop(Form form) {
        this.form = form;
    }

    /** Appends the third part of a {@code for}. */
    public void addStep(Statement step) {
        step.flags |= STEP;
        add(step);
    }

    public Form form() {
        return form;
    }

    public @Nullable Statement initializer() {
        Statement first = child(Statement.class);
        return first == null || first instanceof Block || (first.flags & STEP) != 0 ? null : first;
    }

    public @Nullable Expression condition() {
        return child(Expression.class);
    }

    public @Nullable Statement step() {
        return body().previousSibling instanceof Statement step && (step.flags & STEP) != 0 ? step : null;
    }

    public Block body() {
        return Objects.requireNonNull(child(Block.class));
    }

    @Override
    public boolean completes() {
        return condition() != null || brokenOutOf();
    }

    /** Whether a {@code continue} belongs to it. */
    public boolean continues() {
        Block body = body();
        SourceNode node = body;
        while (node != null && !(node instanceof Continue)) {
            node = node instanceof Expression || node instanceof Loop ? node.skipping(body) : node.following(body);
        }
        return node != null;
    }

    public @Nullable Continuing continuing() {
        return body().lastChild instanceof Continuing continuing ? continuing : null;
    }

    @Override
    protected SourceNode blank() {
        return new Loop(form);
    }
}
