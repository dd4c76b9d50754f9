package org.shaderules.source;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A whole chain of {@code if} and {@code else if}, side by side so that a long one is not deep, and its last {@code else}. */
public final class If extends Statement {
    public List<Arm> arms() {
        return children(Arm.class);
    }

    public Arm firstArm() {
        return Objects.requireNonNull(child(Arm.class));
    }

    public Expression condition() {
        return firstArm().condition();
    }

    public Block body() {
        return firstArm().body();
    }

    public @Nullable Block otherwise() {
        return lastChild instanceof Block block ? block : null;
    }

    /** Whether it is a guard clause: it has no {@code else}, and control leaves from every arm. */
    public boolean guardClause() {
        return otherwise() == null && noArmCompletes();
    }

    private boolean noArmCompletes() {
        return arms().stream().noneMatch(arm -> arm.body().completes());
    }

    @Override
    public boolean completes() {
        Block otherwise = otherwise();
        return otherwise == null || otherwise.completes() || !noArmCompletes();
    }

    @Override
    public List<Attribute> attributes() {
        return firstArm().attributes();
    }

    @Override
    protected SourceNode blank() {
        return new If();
    }
}
