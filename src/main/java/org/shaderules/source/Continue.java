package org.shaderules.source;

/** {@code continue}. */
public final class Continue extends Statement {
    @Override
    protected SourceNode blank() {
        return new Continue();
    }
}
