package org.shaderules.spirv;

/** An instruction that ends the whole invocation, such as OpKill. */
public abstract class Abort extends Terminator {
    Abort() {}
}
