package org.shaderules.source;

/** {@code discard}, or a GLSL keyword that ends the invocation as it does, such as {@code terminateInvocation}. */
public final class Discard extends Statement {
    private final String keyword;

    public Discard(String keyword) {
        this.keyword = keyword;
    }

    public String keyword() {
        return keyword;
    }

    @Override
    protected SourceNode blank() {
        return new Discard(keyword);
    }
}
