package org.shaderules.source;

/** A number, a truth value or a string, as it is spelled. */
public final class Literal extends Expression {
    private final String spelling;

    public Literal(Type type, String spelling) {
        this.spelling = spelling;
        setType(type);
    }

    public String spelling() {
        return spelling;
    }

    @Override
    protected SourceNode blank() {
        return new Literal(type(), spelling);
    }

    @Override
    public String toString() {
        return spelling;
    }
}
