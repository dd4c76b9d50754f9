package org.shaderules.spirv;

/** Any instruction that declares a constant, specialisation constants too. */
public abstract class Constant extends Instruction {
    Constant() {}
}
