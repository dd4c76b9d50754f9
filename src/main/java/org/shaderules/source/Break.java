package org.shaderules.source;

/** {@code break}. */
public final class Break extends Statement {
    @Override
    protected SourceNode blank() {
        return new Break();
    }
}
