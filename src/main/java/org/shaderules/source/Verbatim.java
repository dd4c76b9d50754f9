package org.shaderules.source;

/**
 * A statement or directive that rewriting only carries along: {@code precision highp float}, {@code layout(..) in},
 * {@code demote}, {@code enable f16}, {@code const_assert}. It is some words and then its children, which are constant.
 */
public final class Verbatim extends Statement {
    private final String words;
    private final Effect effect;

    public Verbatim(String words, Effect effect) {
        this.words = words;
        this.effect = effect;
    }

    /** Its leading words as one string, such as {@code precision highp float}. */
    public String words() {
        return words;
    }

    /** Whether it is a GLSL {@code precision} statement. */
    public boolean setsPrecision() {
        return words.startsWith("precision");
    }

    public Effect effect() {
        return effect;
    }

    @Override
    protected SourceNode blank() {
        return new Verbatim(words, effect);
    }
}
