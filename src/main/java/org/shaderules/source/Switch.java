package org.shaderules.source;

import java.util.List;

/** Its children are attributes, the selector, the attributes of its body, and cases. */
public final class Switch extends Statement {
    public Expression selector() {
        return operand(child(Expression.class));
    }

    public List<Case> cases() {
        return children(Case.class);
    }

    @Override
    public boolean completes() {
        List<Case> cases = cases();
        return cases.stream().noneMatch(Case::isDefault)
                || cases.stream().anyMatch(clause -> clause.body().completes())
                || brokenOutOf();
    }

    @Override
    protected SourceNode blank() {
        return new Switch();
    }
}
