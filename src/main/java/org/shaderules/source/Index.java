package org.shaderules.source;

/** {@code base[index]}. */
public final class Index extends Access {
    public Index(Expression base, Expression index) {
        add(base);
        add(index);
    }

    private Index() {}

    public Expression index() {
        return operand(lastChild);
    }

    @Override
    protected SourceNode blank() {
        return new Index();
    }
}
