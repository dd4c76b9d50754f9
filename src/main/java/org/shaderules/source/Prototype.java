package org.shaderules.source;

import org.shaderules.ir.Internal;

/** A GLSL function's header with no body. Its children are like a function's. */
public final class Prototype extends SourceNode implements Named {
    private final Function declared;
    private final int nameToken;

    public Prototype(Function declared, int nameToken) {
        this.declared = declared;
        this.nameToken = nameToken;
        declared.prototypes.add(this);
    }

    @Override
    @Internal
    public Function named() {
        return declared;
    }

    @Override
    @Internal
    public int nameToken() {
        return nameToken;
    }

    @Override
    protected SourceNode blank() {
        return new Prototype(declared, nameToken);
    }
}
