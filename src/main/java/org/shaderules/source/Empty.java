package org.shaderules.source;

/** A lone semicolon. */
public final class Empty extends Statement {
    @Override
    protected SourceNode blank() {
        return new Empty();
    }
}
