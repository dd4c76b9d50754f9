package org.shaderules.source;

import org.jspecify.annotations.Nullable;
import org.shaderules.ir.CallSite;

/** A call to a function that the shader declares. */
public final class Call extends Invocation implements CallSite, Named {
    private final Function callee;

    /** The arguments are added as children. */
    public Call(Function callee) {
        this.callee = callee;
        setType(callee.returnType());
    }

    @Override
    public Function callee() {
        return callee;
    }

    @Override
    public @Nullable Function caller() {
        return function;
    }

    @Override
    public boolean recursive() {
        return shader().callGraph().onCycle(callee);
    }

    /** Whether it has an {@code out} or {@code inout} argument. */
    public boolean hasOutputs() {
        return callee.parameters().stream().anyMatch(parameter -> parameter.mode() != Mode.IN);
    }

    public String name() {
        return callee.name();
    }

    @Override
    public Mode modeOf(Expression argument) {
        Parameter parameter = callee.parameter(positionOf(argument));
        return parameter == null ? Mode.IN : parameter.mode();
    }

    @Override
    public Declaration named() {
        return callee;
    }

    @Override
    public int nameToken() {
        return firstToken;
    }

    @Override
    protected SourceNode blank() {
        return new Call(callee);
    }

    @Override
    public String toString() {
        return "call to " + name();
    }
}
