package org.shaderules.source;

/** A word that stands where a value could, but names no declaration: {@code default}, {@code read_write}, {@code position}. */
public final class Word extends Expression {
    private final String text;

    public Word(String text) {
        this.text = text;
    }

    public String text() {
        return text;
    }

    @Override
    protected SourceNode blank() {
        return new Word(text);
    }

    @Override
    public String toString() {
        return text;
    }
}
